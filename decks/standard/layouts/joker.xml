<!-- The joker. Its index is a star over its name. -->
<layout version="1" extends="two-way.xml">
  <into slot="corner">
    <box top="2" width="14" height="14" shape="star" fill="{color}"/>
    <text top="16" height="6" size="13" bold="true" upper="true" color="{color}">{name}</text>
  </into>
  <into slot="ground">
    <image src="../art/joker.svg" width="50" height="63"/>
  </into>
</layout>
