<!-- One large pip. By custom, the spade is decorated. -->
<layout version="1" extends="suited.xml">
  <into slot="ground">
    <image unless="suit=Spades" src="../art/{suit}.svg" fit="contain" height="27"/>
    <image if="suit=Spades" src="../art/ace-of-spades.svg" fit="contain" height="56"/>
  </into>
</layout>
