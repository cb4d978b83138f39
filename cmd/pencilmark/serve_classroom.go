package main

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"slices"

	"github.com/pencilmark/pencilmark/handlers/access"
)

// openClassroom prints the addresses, and the teacher's link, which it returns too.
func openClassroom(e *env, at endpoint, linkKey string) (room *access.Classroom, link string) {
	room = &access.Classroom{
		Quotas:    access.DefaultQuotas,
		Addresses: func() []string { return at.publicURLs(interfaceAddresses()) },
	}
	own, addresses := at.localURL(), room.Addresses()
	if names := at.certifiedNames(); len(names) > 0 && !at.certifies(at.localIP()) {
		own = at.url(names[0])
	}
	fmt.Fprintf(e.stdout, "Pencilmark is at %s\n", own)
	for _, address := range addresses {
		fmt.Fprintf(e.stdout, "Students reach it at %s/join\n", address)
	}
	link = own + "/profile/teacher?key=" + linkKey
	fmt.Fprintf(e.stdout, "Sign in as the teacher, and keep this link off the projector: %s\n", link)
	if len(addresses) == 0 {
		e.warn("no other device can reach this address, unless through a proxy")
	}
	return room, link
}

// interfaceAddresses returns the addresses of the interfaces that are connected.
func interfaceAddresses() []netip.Addr {
	var all []netip.Addr
	interfaces, _ := net.Interfaces() // with none, the class's page says that there is no network
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && i.Flags&net.FlagRunning != 0 {
				all = append(all, prefix.Addr())
			}
		}
	}
	return all
}

// publicURLs returns where other devices can reach the server: the names on its
// certificate, and then the addresses likeliest to be the school's network.
func (at endpoint) publicURLs(machine []netip.Addr) []string {
	if ip := at.Addr().Unmap(); !ip.IsUnspecified() {
		machine = []netip.Addr{ip}
	}
	// A browser cannot open an IPv6 link-local address.
	machine = slices.DeleteFunc(slices.Clone(machine), func(ip netip.Addr) bool { return ip.IsLoopback() || ip.Is6() && ip.IsLinkLocalUnicast() })
	slices.SortStableFunc(machine, func(a, b netip.Addr) int { return cmp.Compare(unlikeliness(a), unlikeliness(b)) })
	var urls []string
	for _, name := range at.certifiedNames() {
		urls = append(urls, at.url(name))
	}
	for _, ip := range machine {
		urls = append(urls, at.url(ip.String()))
	}
	return urls
}

func unlikeliness(ip netip.Addr) int {
	switch {
	case ip.Is6() || ip.IsLinkLocalUnicast():
		return 2
	case ip.IsPrivate() && ip.As4()[0] != 172: // containers and virtual machines favour 172.16/12
		return 0
	}
	return 1
}
