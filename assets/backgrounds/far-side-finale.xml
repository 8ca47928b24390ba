<?xml version="1.0" encoding="UTF-8"?>
<background top="#08061c" bottom="#040a1c">
  <landmark sprite="far-plumage" at="192,150" speed="0" scale="1.5" spin="0.07" opacity="0.42"/>
  <landmark sprite="far-nest" at="192,150" speed="0" scale="0.52" spin="-0.12" opacity="0.8"/>
  <layer sprite="far-labels" speed="-1.1" drift="-0.2" opacity="0.12"/>
</background>
