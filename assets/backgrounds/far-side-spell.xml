<?xml version="1.0" encoding="UTF-8"?>
<background top="#0a1830" bottom="#060a1c">
  <layer sprite="far-labels" speed="0.35" drift="0.12" opacity="0.13"/>
  <landmark sprite="far-key-wheel" at="192,130" speed="0" scale="1.7" spin="-0.04" opacity="0.07"/>
  <landmark sprite="far-key-wheel" at="192,130" speed="0" scale="0.9" spin="0.09" opacity="0.26"/>
</background>
