<!-- A back that is one picture, from edge to edge. -->
<layout version="1">
  <image src="{back}" fit="card"/>
</layout>
