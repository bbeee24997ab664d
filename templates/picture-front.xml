<!-- A front that is one finished picture, from edge to edge. -->
<layout version="1">
  <image src="{front}" fit="card"/>
</layout>
