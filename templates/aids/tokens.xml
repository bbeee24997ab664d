<!-- The tokens have a size of their own, and are laid in the room that the header leaves. -->
<layout version="1" extends="aids/page">
  <into slot="body">
    <box slot="room" grow="1"/>
  </into>
</layout>
