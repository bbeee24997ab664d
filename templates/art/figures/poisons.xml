<!-- Stings and stinks, on a stage about 150 by 100. -->
<figures shade="0.14">
  <creature id="scorpion-sting">
    <path d="M52 74L32 80 26 94M60 78L46 86 44 98M86 78L98 86 100 98" brush="4 2.5" color="#c2481c"/>
    <oval x="46" y="68" width="30" height="24" turn="20" color="#ff8a1e"/>
    <oval x="28" y="56" width="22" height="20" color="#ff8a1e"/>
    <oval x="20" y="40" width="19" height="19" color="#ff8a1e"/>
    <oval x="24" y="24" width="18" height="17" color="#ff8a1e"/>
    <oval x="38" y="13" width="18" height="16" color="#ff8a1e"/>
    <path d="M46 6Q62 0 70 12Q76 18 86 16Q76 28 60 23Q46 22 46 6z" color="#8d4fc9"/>
    <part name="drop" color="#a6e04a" x="92" y="14" size="11" turn="-60"/>
    <path d="M94 70L114 74 120 62M56 76L40 84 24 80" brush="7" color="#ff8a1e"/>
    <path d="M116 66Q100 48 116 30L122 48 136 32Q146 58 126 67zM28 78Q18 62 0 72L14 80 0 88Q18 98 28 84z" color="#e23b3b"/>
    <head kind="round" x="76" y="60" size="50" turn="4" eyes="fierce" mouth="grin" skin="#ff8a1e" band="#37324a" gaze="4"/>
  </creature>
  <creature id="pufferfish-lunch">
    <path d="M112 56L148 10M118 60L154 22" brush="2 3.4" color="#e23b3b"/>
    <oval x="75" y="88" width="136" height="22" color="#ffffff"/>
    <oval x="75" y="87" width="112" height="13" color="#8fdcff"/>
    <part name="leaf" color="#4cb648" x="34" y="84" size="36" turn="15"/>
    <part name="leaf" color="#4cb648" x="116" y="84" size="36" turn="-15"/>
    <path d="M44 46L18 26Q8 36 20 46Q8 58 20 66z" color="#ff8a1e"/>
    <path d="M22 36L34 43M22 56L34 50" brush="0.8" edge="false"/>
    <path d="M76 2L83 14 95 7 97 20 111 19 107 32 120 36 111 46 121 56 108 60 111 74 97 72 94 86 76 80 58 86 55 72 41 74 44 60 31 56 41 46 32 36 45 32 41 19 55 20 57 7 69 14z" color="#fff3d6"/>
    <oval x="76" y="48" width="72" height="70" color="#ffd23f"/>
    <path d="M42 56Q76 66 110 56Q104 82 76 82T42 56z" color="#fff8ea" edge="false"/>
    <head x="78" y="42" size="66" eyes="shock" mouth="oh"/>
    <oval x="54" y="56" width="11" height="8" color="#ff8fb8" alpha="0.7" edge="false"/>
    <oval x="101" y="56" width="11" height="8" color="#ff8fb8" alpha="0.7" edge="false"/>
    <path d="M108 50Q124 38 128 52Q128 66 108 58z" color="#ff8a1e"/>
    <oval x="66" y="20" width="4" height="4" color="#ff8a1e"/>
    <oval x="84" y="19" width="3" height="3" color="#ff8a1e"/>
    <emoji name="lemon" x="20" y="80" size="20"/>
    <emoji name="sushi" x="128" y="80" size="24"/>
  </creature>
  <creature id="stinky-socks">
    <part name="puff" color="#d4f08a" x="108" y="22" size="50"/>
    <path d="M78 30Q68 20 77 12T76-2M140 50Q150 40 141 30T144 10" brush="1 4 1" color="#4cb648"/>
    <path d="M84 26H106V58L116 66Q124 80 110 84Q98 82 86 68Q82 62 84 56z" color="#fff8ea"/>
    <path d="M84 24H106V32H84zM84 37H106V41H84zM116 66Q124 80 110 84L103 81Q106 70 116 66z" color="#e23b3b"/>
    <head x="95" y="52" size="24" eyes="sly" mouth="grin"/>
    <path d="M112 34L132 36 130 64 144 74Q150 88 136 90Q120 86 110 72z" color="#ffd23f"/>
    <path d="M112 31L133 33 132 41 111 39zM144 74Q150 88 136 90L130 88Q132 76 144 74z" color="#2f7fe0"/>
    <head x="121" y="56" size="24" turn="4" eyes="happy" mouth="tongue"/>
    <emoji name="fly" x="88" y="6" size="13" turn="30"/>
    <fighter spine="36 48 40 72" kind="dog" turn="-14" eyes="squeezed" mouth="wobble" skin="#e0b070" cloth="#2f7fe0" trim="#fff8ea" belt="#ffd23f" wears="peg sweat" head-size="1.15">
      <arm at="14 58 8 46" end="open"/>
      <arm at="60 58 72 52" end="open" turn="-50"/>
      <leg at="28 84 22 94" end="stand"/>
      <leg at="56 80 58 94" end="stand"/>
    </fighter>
  </creature>
  <creature id="wasabi-surprise">
    <part name="puff" color="#ffffff" x="78" y="16" size="20"/>
    <fighter spine="40 56 36 78" kind="human" turn="-8" eyes="shock" mouth="roar" skin="#ff9f86" hair="short" hair-color="#d6a040" cloth="#fff8ea" trim="#2f7fe0" belt="#2f7fe0" head-size="1.3" wears="sweat">
      <arm at="16 62 8 48" end="open"/>
      <arm at="56 74 68 76" end="open"/>
      <leg at="22 86 16 96" end="stand"/>
      <leg at="50 86 50 96" end="stand"/>
    </fighter>
    <path d="M44 54Q72 50 92 24L91 34Q108 14 132 14L120 26Q138 24 148 32L126 40 138 48Q100 66 44 58z" color="#ff8a1e"/>
    <path d="M52 55Q84 50 110 30L105 39 124 35 108 46 116 50Q86 60 52 57z" color="#ffd23f" edge="false"/>
    <path d="M84 96H148" brush="6" color="#e0a860"/>
    <path d="M88 72V88Q102 97 116 88V72z" color="#2a7d3c"/>
    <oval x="102" y="72" width="28" height="13" color="#ffffff"/>
    <oval x="102" y="71" width="17" height="9" color="#a6e04a"/>
    <head x="102" y="84" size="16" eyes="sly"/>
    <path d="M120 92Q118 76 128 72Q130 66 136 69Q144 68 145 78Q150 86 146 92z" color="#a6e04a"/>
    <head x="134" y="80" size="22" eyes="fierce" mouth="grin"/>
  </creature>
</figures>
