# Networks, proxies and binary formats.
subnet.usable_hosts:
  when: (list*|enumerat*|iterat*|loop*|expand*|count*|generat*|allocat*|assign*|how many|number of|all|every|each) .. (ips?|addresses|hosts|ip address*) + cidrs?|subnets?|netmask|ip (range|block)|address (range|block)
  speaks: usable|broadcast|network address|gateway|reserved|first and last|(includ|exclud|skip)*|every single|0 and 255|assignable
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Should the network and broadcast addresses of the {subnet|block|range|cidr} be included?
  readings:
    No, usable hosts only: The network and broadcast addresses are left out.
    Yes, every address: Every address in the block is included.
    No, nor the gateway: The network, broadcast and gateway addresses are left out.
  pairs:
    - [
        "expand each cidr in the yaml into all its ips, it's for generating reverse dns records",
        "expand each cidr in the yaml into all its ips, network and broadcast too, for reverse dns",
      ]
    - [
        "Show the number of addresses per subnet in our IPAM report. The data comes from NetBox.",
        "Show the number of usable addresses per subnet in our IPAM report. The data comes from NetBox.",
      ]
    - [
        "allocate the next free ip from the wireguard subnet when we add a peer, bash is ok",
        "allocate the next free ip from the wireguard subnet for a new peer, .1 is reserved as the gateway",
      ]
  unrelated: ["what's the netmask for a /22 subnet?"]
port_opening.audience:
  when: (open|opens|expose|exposes|publish|forward|unblock) (\w+ ){0,4}(port|ports)|(expose|open up) (the |our |my )?\w+|make (\w+ ){1,4}(reachable|accessible) + firewall|ufw|iptables|nftables|security group|router|ingress|vps|server|port|compose|cluster|remotely
  unless: serial|com port|usb|field|method|api response|a11y|screen readers?
  speaks: public*|internet|anywhere|anyone|world|0 0 0 0|only (from|to|for|on)|from (the |our |my )?(office|vpn|app|lan|home|bastion)|vpn|lan|internal*|localhost|127|subnet|cidr|vpc|tailscale|private|allow ?list|our ips?
  type: scope
  wrong: 0.5
  cost: high
  ask: Who should be able to reach the {service|port|dashboard|database|server}?
  readings:
    Only the private network: It is reachable only from the private network or VPN.
    Certain addresses: It is reachable only from a list of named addresses.
    Anyone on the internet: It is reachable from anywhere.
  pairs:
    - [
        "open port 5432 in the security group, the new reporting tool can't connect",
        "open port 5432 in the security group, only from the reporting tool's two static addresses",
      ]
    - [
        "Expose Grafana on the cluster so that people can stop using port-forward all day.",
        "Expose Grafana on the cluster through the internal ingress, so it works over the VPN.",
      ]
    - [
        "make my minecraft server reachable, it's on a vps with ufw turned on",
        "make my minecraft server reachable by anyone, it's on a vps with ufw turned on",
      ]
  unrelated: ["open the serial port at 115200 on the test server"]
firewall.outbound:
  when: firewall|ufw|iptables|nftables|network ?polic*|security groups? + lock* (\w+ )?down|harden*|(block|deny|drop)* (everything|all)|default deny|only allow|allow only|isolat*|tighten*
  speaks: outbound|outgoing|egress|inbound only|incoming only|(only|just) (inbound|incoming|ingress)|both directions|either direction|in and out|output chain|call* out
  type: scope
  wrong: 0.35
  cost: high
  ask: Should the rules restrict outgoing traffic from the {machine|server|host|namespace|pods|vlan} as well as incoming?
  readings:
    Incoming only: Incoming traffic is restricted, and all outgoing traffic is allowed.
    Both directions: Outgoing traffic is also denied unless a rule allows it.
  pairs:
    - [
        "lock down the web server with nftables, only allow ssh and https",
        "lock down the web server with nftables, only allow ssh and https in, outbound stays open",
      ]
    - [
        "Write a NetworkPolicy that isolates the payments namespace. The gateway still has to reach it.",
        "Write a NetworkPolicy that isolates the payments namespace in both directions, apart from the gateway and DNS.",
      ]
    - [
        "firewall rules to block everything on the camera vlan except the nvr, it's opnsense",
        "firewall rules to block everything on the camera vlan except the nvr, egress to the internet too",
      ]
  unrelated: ["how do I list the current ufw rules with their numbers?"]
address_lists.precedence:
  when: (allow|white) ?lists?|allowed|include (list|patterns?|globs?) + (deny|block|black) ?lists?|blocked|denied|exclude (list|patterns?|globs?) + ips?|cidrs?|domains?|hosts?|hostnames?|addresses|subnets?|paths?|globs?|patterns?
  unless: roles?|permissions?
  speaks: wins?|preceden*|priorit*|overrid*|trump*|beats?|first match*|last match*|most specific|longest (prefix|match)|in order|even if|always|first
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: Which list wins when the same {entry|address|ip|domain|host|path} matches both?
  readings:
    The blocking list: Anything that matches the blocking list is refused, even when it is also allowed.
    The allowing list: Anything that matches the allowing list passes, even when it is also blocked.
    The more specific rule: The more specific of the matching rules decides.
  pairs:
    - [
        "add an ip allowlist and a denylist to the gateway, both take cidr ranges from the config",
        "add an ip allowlist and a denylist to the gateway, both take cidrs and the longest prefix decides",
      ]
    - [
        "Our DNS filter has a blocklist of domains. Add a whitelist that parents can edit.",
        "Our DNS filter has a blocklist of domains. Add a whitelist for parents that overrides it.",
      ]
    - [
        "the uploader should take include patterns and exclude patterns, both as repeatable glob flags",
        "the uploader should take include patterns and exclude patterns as glob flags, exclude always wins",
      ]
  unrelated: ["rename whitelist and blacklist in the docs to allowlist and denylist"]
domain_match.subdomains:
  when: block*|allow*|whitelist*|blacklist*|filter*|bypass*|match*|restrict*|rout*|(only|restrict*|limit*|allow*|block*|auto ?join*|whitelist*|allow ?list*) + domains?|hostnames? + list|lists|proxy|dns|firewall|squid|txt|config|allowlist|blocklist|sign ?ups?|regist*|join*|log ?ins?|sign ?in|invit*|(email|company|corporate|work|university|school|our|their|approved|allowed|verified) domains?|domain of (the|their) email
  unless: model|driven|dkim|spf|cookie
  speaks: sub ?domains?|wildcards?|exact*|suffix*|apex|www|anything under|everything under|ends? with|regex*|full (host)?name|suffix|ends? (with|in)|wildcard*
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Should a listed {domain|hostname} also match its subdomains?
  readings:
    No, exact names only: Only the exact names on the list match.
    Yes, subdomains too: A listed name matches itself and every name under it.
  pairs:
    - [
        "make the egress proxy allow only the domains in approved.txt, it's about thirty vendors",
        "make the egress proxy allow only the domains in approved.txt, exact names and nothing under them",
      ]
    - [
        "Block the domains on this list in our office DNS resolver. We run Unbound on two VMs.",
        "Block the domains on this list in our office DNS resolver, along with all of their subdomains.",
      ]
    - [
        "add a config list of hostnames that bypass the cache, the proxy is written in go",
        "add a config list of hostnames that bypass the cache, matched by suffix on a dot boundary",
      ]
    - [
        "restrict signups to the university domain, students and faculty from all departments should get in",
        "restrict signups to the university domain and its subdomains, since departments have their own",
      ]
    - [
        "Auto-join new users to an organization when their email domain is on its verified list.",
        "Auto-join new users to an organization when their email domain exactly equals a verified one.",
      ]
  unrelated: ["list the domains that expire this year in our registrar account"]
reverse_proxy.path_prefix:
  when: nginx|caddy|traefik|haproxy|ingress|reverse proxy|apache|envoy + (proxy|proxies|rout*|forward*|send*|serve|mount*|put|pass) (\w+ ){0,7}(under|at|to|on) + paths?|prefix|sub ?path|api|admin|grafana|app|docs + port|\d{4}|backend|service|container|upstream
  unless: websockets?|tls|cert*|subdomain
  speaks: strip*|rewrit*|keep* the (prefix|path)|preserv*|as is|unchanged|intact|(without|with|minus) the prefix|base (path|url)|root url|expects?|sees?|remov*
  type: behavior
  wrong: 0.5
  cost: medium
  knows: 0.8
  ask: Should the path prefix be removed before the request reaches the {backend|service|app|container}?
  readings:
    No, pass it unchanged: The backend receives the full path, prefix included.
    Yes, remove it: The backend receives the path without the prefix.
  pairs:
    - [
        "have nginx proxy /api to the node service on port 4000, static files stay where they are",
        "have nginx proxy /api to the node service on port 4000, stripping /api off the front",
      ]
    - [
        "Route /admin to the back office container in Traefik. Everything is defined by Compose labels.",
        "Route /admin to the back office container in Traefik, with the path passed through unchanged.",
      ]
    - [
        "in caddy serve the wiki under the /docs path, it listens on 3000 on the same box",
        "in caddy serve the wiki under the /docs path, it listens on 3000 and expects to be at root",
      ]
  unrelated: ["what does nginx mean by upstream prematurely closed connection?"]
vpn.routed_traffic:
  when: (set up|setup|configur*|add|creat*|generat*|need|want|write) .. (wire ?guard|openvpn|vpn|ipsec)
  unless: site to site|detect*|check*|alert*
  speaks: split|full tunnel|all (\w+ )?traffic|everything|(only|just) (\w+ ){0,4}(subnet|lan|network|traffic|range|vpc)|allowed ?ips|0 0 0 0|default route|exit node|internet|browsing
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should all of a {client|laptop|phone|device}'s traffic go through the VPN, or only traffic for the private network?
  readings:
    Only the private network: Only traffic for the private network goes through the VPN.
    All traffic: All traffic, internet included, goes through the VPN.
  pairs:
    - [
        "set up wireguard on my home server and make a config for my phone, i travel a lot",
        "set up wireguard on my home server with a phone config that sends all traffic through it",
      ]
    - [
        "We need an OpenVPN profile for remote staff. The server is the pfSense box in the office.",
        "We need an OpenVPN profile for remote staff, split tunnel so that video calls go direct.",
      ]
    - [
        "add a client vpn to the aws account in terraform, about fifteen developers will use it",
        "add a client vpn to the aws account in terraform, routing only the vpc range",
      ]
  unrelated: ["add a check that warns when the vpn is disconnected"]
failover.return:
  when: fail ?overs?|fail* over|(switch*|fall* back) (over )?to (the |a |our )?(backup|secondary|standby|lte|4g|cellular|spare|second) + primary|main|wan|uplink|link|server|isp|fiber|fibre|broker|region|ethernet|wifi|master|keepalived|vip
  unless: why|font|image|language
  speaks: fail* ?back|(switch|go|goes|move|come|swap)* back|return*|stay*|stick*|preempt*|nopreempt|manual*|by hand|until|recover*|revert*
  type: behavior
  wrong: 0.4
  cost: high
  ask: When the primary {one|link|server|region|broker|uplink} is healthy again, should traffic move back by itself?
  readings:
    Yes, automatically: Traffic returns to the primary once it has been healthy for a while.
    No, someone decides: Traffic stays on the standby until someone moves it back.
  pairs:
    - [
        "make the shop router switch to lte when the fibre goes down, it's a mikrotik",
        "make the shop router switch to lte when the fibre goes down and go back after five good minutes",
      ]
    - [
        "Set up failover between the two HAProxy machines with keepalived. They share one VIP.",
        "Set up failover between the two HAProxy machines with keepalived. The VIP stays put after a switch.",
      ]
    - [
        "add dns failover to our second region in route 53, health checks already exist",
        "add dns failover to our second region in route 53, returning to the first is a manual step",
      ]
  unrelated: ["why did the database failover take four minutes on the primary?"]
binary_field.byte_order:
  when: (16|24|32|64) bits?|u?int(16|32|64)|(u|i)(16|32|64)|float(32)?|(two|four|2|4) (bytes?|registers) + frames?|packets?|payload|registers?|modbus|can|uart|serial|ble|lora*|i2c|spi|header|binary (file|format|protocol)|wire|udp|tcp + put|pack*|send*|writ*|read*|pars*|decod*|encod*|prefix*|stor*
  speaks: endian*|(low|high|least significant|most significant) (byte|word|register)|lsb|msb|network (byte )?order|byte order|hton(s|l)|le|be first|intel|motorola|word (order|swap*)|datasheet|dbc
  type: output_format
  wrong: 0.5
  cost: medium
  knows: 0.85
  ask: Which byte order does the other side use for that {value|field|length|register|reading}?
  readings:
    Little-endian: The least significant byte comes first.
    Big-endian: The most significant byte comes first.
  pairs:
    - [
        "pack the soil moisture as a uint16 in the lora payload, the gateway people wrote their decoder already",
        "pack the soil moisture as a big endian uint16 in the lora payload for the gateway's decoder",
      ]
    - [
        "Read the 32-bit energy total from two Modbus registers at 0x0100. We use pymodbus.",
        "Read the 32-bit energy total from two Modbus registers at 0x0100, low word first.",
      ]
    - [
        "prefix each tcp message with a 4 byte length, the receiver is a plc from another supplier",
        "prefix each tcp message with a 4 byte length in network order, the receiver is a plc",
      ]
  unrelated: ["is this laptop running a 32 bit or a 64 bit kernel?"]
binary_frame.length_counts:
  when: length (field|byte|prefix|header|word)|(prefix*|preced*|start*) (\w+ ){0,6}length|len (field|byte)|length (\w+ ){0,2}(payload|body|data) + frames?|framing|packets?|protocol|messages?|serial|uart|tcp|socket|records?
  unless: content length|max length|validation
  speaks: (includ|exclud|count|cover)* (\w+ ){0,3}(header|itself|crc|checksum|payload|everything|prefix)|(payload|body|data) (only|bytes|length|size)|(whole|entire|total) (frame|packet|message|record|length|size)|(only|just) the (payload|body|data)|bytes (after|that follow)
  type: indices_ranges
  wrong: 0.35
  cost: medium
  ask: Does the length count only the payload or the whole {frame|packet|message|record}?
  readings:
    Only the payload: The length is the number of payload bytes.
    The whole frame: The length counts the header and any checksum as well as the payload.
  pairs:
    - [
        "parse the scale's serial frames: 0xAA, a length byte, the data and then a checksum",
        "parse the scale's serial frames: 0xAA, a length byte counting only the data, then data and checksum",
      ]
    - [
        "Write the encoder for our UDP packets. Each has a type, a length field and a protobuf body.",
        "Write the encoder for our UDP packets: a type, a length field for the whole packet, and the body.",
      ]
    - [
        "the reader should split the tcp stream into messages, each starts with a two byte length",
        "split the tcp stream into messages, each starts with a two byte length that includes itself",
      ]
  unrelated: ["why is the content length header missing from these messages?"]
checksum.variant:
  when: (add*|append*|comput*|calculat*|verif*|implement*|check*|validat*|need*) .. (crc\d{0,2}|checksum) + frames?|packets?|messages?|serial|uart|rs ?485|protocol|payload|bootloader|eeprom|telegram|device
  speaks: ccitt|modbus|xmodem|kermit|maxim|dallas|poly*|0x\w{2,8}|xor|sum of|modulo|twos complement|fletcher|adler|ieee|zlib|crc32c?|castagnoli|sha\w{0,4}|md5|(any|whichever) (\w+ )?(will do|is fine|you like)|both ends|nmea
  type: terminology
  wrong: 0.55
  cost: medium
  ask: Must the {checksum|crc} match one that the other side already uses?
  readings:
    No, pick a standard one: Both sides are ours, so any standard checksum will do.
    Yes, follow its spec: The algorithm and its parameters come from the other side's specification.
  pairs:
    - [
        "append a crc16 to each rs485 message we send to the pump controller, plain c",
        "append a crc16 to each rs485 message we send to the pump controller, the modbus variant",
      ]
    - [
        "Add a checksum to the telemetry packets. We're seeing garbage values at longer range.",
        "Add a checksum to the telemetry packets. We own both ends, so pick something sensible.",
      ]
    - [
        "verify the crc on frames coming from the battery pack, it's the last byte",
        "verify the crc on frames from the battery pack, last byte, polynomial 0x07 starting at zero",
      ]
  unrelated: ["where do I find the checksum for the ubuntu iso?"]
