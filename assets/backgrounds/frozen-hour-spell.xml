<!-- A clock runs backward in the snow. -->
<background top="#0a1028" bottom="#182444">
  <landmark sprite="ghost-dial" at="192,160" speed="0" opacity="0.42" spin="0.03"/>
  <layer sprite="snowfall" speed="0.25" drift="-0.1" opacity="0.8"/>
</background>
