<!-- The colours that every card shares. `low` is what each becomes in low ink. -->
<layout version="1" width="63" height="88" fill="night">
  <color name="night" full="{color} 6" low="none"/>
  <color name="plate" full="{color} 8" low="white"/>
  <color name="badge" full="{color} 43" low="white"/>
  <color name="badge-foot" full="{color} 27" low="white"/>
  <color name="ribbon" full="{color} 22" low="white"/>
  <color name="trim" full="#e3b653" low="{color} 32"/>
  <color name="paper" full="#fdf5e0" low="white"/>
  <color name="cell" full="{color} 89" low="none"/>
  <color name="rule" full="#c9a04e" low="{color} 60"/>
  <color name="light" full="#fff6e0" low="#1c1418"/>
  <color name="emblem" full="#fff6e0" low="{color} 32"/>
  <color name="ink" full="#1c1418"/>
  <color name="strong" full="{color} 26"/>
  <color name="quiet" full="#664736" low="#3a3336"/>
</layout>
