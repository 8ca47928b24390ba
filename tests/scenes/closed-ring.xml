<?xml version="1.0" encoding="UTF-8"?>
<!-- Nothing gets between these bullets, even in the far corners. -->
<shooter direction="0" count="500" spread="360" speed="2" interval="200"/>
