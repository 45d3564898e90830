package main

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

func adapterAt(name, hardware, address string) adapter {
	return adapter{name, hardware, netip.MustParseAddr(address)}
}

func TestTheCodeNamesTheRealNetworkAndTheOthersFollow(t *testing.T) {
	wifi := adapterAt("Wi-Fi", "3c:22:fb:01:02:03", "192.168.1.20")
	for name, hardware := range map[string]string{
		"VMware Network Adapter VMnet8": "", "VirtualBox Host-Only Network": "", "vboxnet0": "", "bridge100": "",
		"vEthernet (WSL)": "", "utun3": "", "Ethernet 2": "0a:00:27:00:00:0c", "Ethernet 3": "00:50:56:c0:00:08",
	} {
		all := []adapter{adapterAt("docker0", "", "172.17.0.1"), adapterAt(name, hardware, "192.168.56.1"), wifi}
		assert.Equal(t, []string{"http://192.168.1.20:80", "http://192.168.56.1:80"}, likelyURLs("[::]:80", all), name)
	}
}

func TestOnlyAddressesThatCanAnswerAreOffered(t *testing.T) {
	all := []adapter{
		adapterAt("lo", "", "127.0.0.1"),
		adapterAt("en0", "", "fe80::1"),
		adapterAt("en1", "", "169.254.1.1"),
	}
	assert.Equal(t, []string{"http://localhost:80"}, likelyURLs(":80", all))
	all = append(all, adapterAt("br-lan", "", "10.0.0.1"))
	assert.Equal(t, []string{"http://10.0.0.1:80"}, likelyURLs(":80", all))
	assert.Equal(t, []string{"http://127.0.0.1:80"}, likelyURLs("127.0.0.1:80", all))
}

func TestTheOtherAddressesArePrintedBelowTheFirst(t *testing.T) {
	assert.Equal(t, "    http://a\n\n", listLinks([]string{"http://a"}))
	assert.Equal(t,
		"    http://a\n\nIf a phone cannot open that, try\n\n    http://b\n    http://c\n\n",
		listLinks([]string{"http://a", "http://b", "http://c"}))
}
