<layout version="1" extends="aids/box">
  <into slot="window">
    <picture each="star" of="art" color="{tint}" top="0" bottom="0" pad="9 4 23 4"/>
    <box if="title" left="2" right="2" bottom="2" height="18" shape="chamfer" corner="2" fill="plate" stroke="trim"
         pad="1 2" gap="0.6">
      <text font="title" size="20" color="light">{title}</text>
      <text font="title" size="10" color="trim">{deck}</text>
    </box>
  </into>
</layout>
