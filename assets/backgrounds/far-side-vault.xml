<?xml version="1.0" encoding="UTF-8"?>
<!-- The Vault: a catwalk between shelves, over more shelves. -->
<background top="#06040f" bottom="#0e0a20" ground="1">
  <layer sprite="far-deep-shelves" speed="0.45" opacity="0.38"/>
  <layer sprite="far-catwalk" speed="1"/>
  <layer sprite="far-shelves-west" speed="1.25" tint="#9090a8"/>
  <layer sprite="far-shelves-east" speed="1.25" tint="#9090a8"/>
  <scatter sprite="far-lamp-a far-lamp-b far-lamp-c" speed="1.6" gap="380" x="60..110" opacity="0.55" seed="2"/>
  <scatter sprite="far-lamp-c far-lamp-a far-lamp-b" speed="1.6" gap="450" x="274..324" opacity="0.55" seed="9"/>
</background>
