import { networkInterfaces } from "node:os";

/** Containers, virtual machines and tunnels, which a phone on the same Wi-Fi cannot reach. */
const VIRTUAL = /^(?:docker|br-|bridge|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|tailscale|zt)|virtual|vmware/i;

/** This machine's IPv4 addresses, with the one that a home network most likely knows first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
        .map(({ address }) => ({
          address,
          doubt: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith("192.168.") ? 0 : 1),
        })),
    )
    .sort((one, other) => one.doubt - other.doubt)
    .map(({ address }) => address);
}
