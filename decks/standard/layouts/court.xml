<!-- A jack, queen or king. Its art is the upper half of the figure. -->
<layout version="1" extends="suited.xml">
  <into slot="ground">
    <box left="17.7" right="3.5" top="3.5" bottom="31.5" corner="3" fill="panel"/>
    <box left="3.5" right="17.7" top="31.5" bottom="3.5" corner="3" fill="panel"/>
  </into>
  <into slot="half">
    <!-- The halves overlap a little, so that no seam shows. -->
    <image src="{art}" bottom="-0.1" width="57" height="41.1"/>
  </into>
</layout>
