package main

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// adapter is one of this machine's addresses, with the name and hardware address of the interface that has it.
type adapter struct {
	name, hardware string
	address        netip.Addr
}

// reach says how likely a phone is to reach an adapter, most likely first.
type reach int

const (
	homeNetwork reach = iota
	otherNetwork
	// Phones are sometimes on a virtual network too: a Mac shares its connection on bridge100.
	virtualNetwork
	containers
)

var (
	virtualNames = []string{
		"vmnet", "vmware", "vboxnet", "virtualbox", "vnic", "vethernet", "bridge1", "virbr",
		"tun", "utun", "tap", "wg", "tailscale", "zt", "zerotier",
	}
	// Windows may call VirtualBox's or VMware's adapter "Ethernet 2". Those inside a virtual machine have other prefixes.
	virtualHardware = []string{"0a:00:27:", "00:50:56:c0:"}
	containerNames  = []string{"docker", "br-", "veth", "podman", "cni", "lxcbr", "lxdbr"}
)

func (a adapter) reach() reach {
	name := strings.ToLower(a.name)
	switch {
	case startsWithAny(name, virtualNames), startsWithAny(a.hardware, virtualHardware):
		return virtualNetwork
	case startsWithAny(name, containerNames):
		return containers
	case a.address.IsPrivate():
		return homeNetwork
	}
	return otherNetwork
}

func startsWithAny(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// adapters reads the interfaces and never dials out, since a cabin may have no route to anywhere.
func adapters() (found []adapter) {
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil && i.Flags&net.FlagRunning != 0 {
				found = append(found, adapter{i.Name, i.HardwareAddr.String(), prefix.Addr()})
			}
		}
	}
	return found
}

// likelyURLs gives at least one address at which phones may find the server, the likeliest first.
func likelyURLs(listening string, all []adapter) (urls []string) {
	host, port, _ := net.SplitHostPort(listening)
	at := func(host string) string { return "http://" + net.JoinHostPort(host, port) }
	if host != "" && !net.ParseIP(host).IsUnspecified() {
		return []string{at(host)}
	}
	byReach := func(a, b adapter) int { return cmp.Compare(a.reach(), b.reach()) }
	for _, a := range slices.SortedStableFunc(slices.Values(all), byReach) {
		if a.address.Is4() && a.address.IsGlobalUnicast() && (a.reach() != containers || len(urls) == 0) {
			urls = append(urls, at(a.address.String()))
		}
	}
	if len(urls) == 0 {
		return []string{at("localhost")}
	}
	return urls
}

func localURL(listening string) string { return likelyURLs(listening, adapters())[0] }

// addresses are those to give to people, the likeliest first.
func (s *settings) addresses(listening string) []string {
	if s.PublicURL != "" {
		return []string{strings.TrimSuffix(s.PublicURL, "/")}
	}
	return likelyURLs(listening, adapters())
}

func (s *settings) address(listening string) string { return s.addresses(listening)[0] }
