<?xml version="1.0" encoding="UTF-8"?>
<!-- The pattern on the options screen: one arm of each main hue, to judge a palette by. -->
<shooter direction="0" count="6" spin="7" interval="9" speed="1.3" sprite="ball"
         color="red yellow green cyan blue magenta"/>
