<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings that are closed but for a doorway, from 150 to 162 degrees: down and to the right. -->
<phase spell="Doorway" seconds="6" survival="true">
  <still/>
  <shooter direction="336" count="349" spread="348" speed="2.5" interval="80"/>
</phase>
