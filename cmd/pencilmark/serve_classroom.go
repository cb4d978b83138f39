package main

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/handlers"
)

// shortKey is the length under which a chosen key earns a warning.
const shortKey = 12

// openClassroom prints the addresses and the teacher's link. The link's key is
// new at each start, so that a key which the teacher chose is never printed.
func openClassroom(e *env, at *net.TCPAddr, chosenKey string) *handlers.Classroom {
	linkKey := rand.Text()
	room := &handlers.Classroom{
		TeacherKeys: []string{linkKey}, Quotas: handlers.DefaultQuotas,
		Addresses: func() []string { return addressesOf(at.AddrPort(), interfaceAddresses()) },
	}
	if key := strings.TrimSpace(cmp.Or(chosenKey, os.Getenv("PENCILMARK_TEACHER_KEY"))); key != "" {
		room.TeacherKeys = append(room.TeacherKeys, key)
		if len(key) < shortKey {
			e.warn(fmt.Sprintf("a teacher's key of under %d characters could be guessed: choose a longer one", shortKey))
		}
	}
	own := "http://" + at.String()
	if at.IP.IsUnspecified() {
		own = fmt.Sprintf("http://127.0.0.1:%d", at.Port)
	}
	fmt.Fprintf(e.stdout, "Pencilmark is at %s\n", own)
	addresses := room.Addresses()
	for _, address := range addresses {
		fmt.Fprintf(e.stdout, "Students reach it at %s/join\n", address)
	}
	fmt.Fprintf(e.stdout, "Sign in as the teacher, and keep this link off the projector: %s/profile/teacher?key=%s\n", own, linkKey)
	if len(addresses) == 0 {
		e.warn("no other device can reach this address, unless through a proxy")
	}
	return room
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

// addressesOf returns the URLs at which other devices can reach a listener,
// those likeliest to be the school's network first.
func addressesOf(listening netip.AddrPort, machine []netip.Addr) []string {
	if ip := listening.Addr().Unmap(); !ip.IsUnspecified() {
		machine = []netip.Addr{ip}
	}
	// A browser cannot open an IPv6 link-local address.
	machine = slices.DeleteFunc(slices.Clone(machine), func(ip netip.Addr) bool { return ip.IsLoopback() || ip.Is6() && ip.IsLinkLocalUnicast() })
	slices.SortStableFunc(machine, func(a, b netip.Addr) int { return cmp.Compare(unlikeliness(a), unlikeliness(b)) })
	var urls []string
	for _, ip := range machine {
		urls = append(urls, "http://"+netip.AddrPortFrom(ip, listening.Port()).String())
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
