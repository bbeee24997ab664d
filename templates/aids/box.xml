<!-- What a tuck box's front and back share. The front's thumb notch takes the top of it. -->
<layout version="1" extends="frame" fill="ribbon">
  <box slot="window" left="3" right="3" top="3" bottom="3" shape="chamfer" corner="2" clip="true" stroke="trim"
       stroke-width="0.4"/>
</layout>
