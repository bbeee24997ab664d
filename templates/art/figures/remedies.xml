<!-- Food, drink and rest, on a stage about 150 by 100. -->
<figures shade="0.14">
  <creature id="green-tea">
    <path d="M24 40Q-2 36 4 58Q8 70 22 70" brush="6" color="#2a7d3c"/>
    <path d="M72 64Q90 62 92 42" brush="14 7" color="#4cb648"/>
    <oval x="50" y="58" width="66" height="58" color="#4cb648"/>
    <path d="M30 84H70L74 92H26z" color="#2a7d3c"/>
    <path d="M30 35Q50 16 70 35Q50 41 30 35z" color="#2a7d3c"/>
    <oval x="50" y="22" width="10" height="9" color="#ffd23f"/>
    <head x="50" y="54" size="54" eyes="happy" mouth="laugh"/>
    <oval x="30" y="64" width="9" height="6" color="#ff8fb8" alpha="0.7" edge="false"/>
    <oval x="70" y="64" width="9" height="6" color="#ff8fb8" alpha="0.7" edge="false"/>
    <path d="M94 40Q112 26 120 62" brush="4 6" color="#a6e04a"/>
    <path d="M100 62H142Q142 92 121 92T100 62z" color="#fff8ea"/>
    <oval x="121" y="62" width="42" height="9" color="#a6e04a"/>
    <head x="121" y="73" size="30" eyes="open" mouth="smile"/>
    <path d="M130 52Q122 42 131 34T132 16M140 54Q136 46 142 38" brush="1 4 1" color="#ffffff"/>
    <part name="leaf" color="#4cb648" x="100" y="16" size="20" turn="-30"/>
    <part name="leaf" color="#a6e04a" x="112" y="8" size="14" turn="30"/>
  </creature>
  <creature id="noodle-bowl">
    <path d="M24 38Q14 28 24 18T24 0M40 30Q32 22 40 12" brush="1 5 1" color="#ffffff"/>
    <oval x="72" y="46" width="100" height="26" color="#ffe08a"/>
    <path d="M34 46L28 24 46 20 52 44z" color="#2a7d3c"/>
    <path d="M46 46Q54 30 66 44M84 46Q84 26 88 12M90 46Q92 28 93 11M96 46Q100 26 98 10M102 46Q106 30 103 9" brush="3.4" color="#fff0a0"/>
    <path d="M74 16L146 0M74 9L148 10" brush="2 3.6" color="#e23b3b"/>
    <oval x="66" y="40" width="20" height="16" turn="-15" color="#ffffff"/>
    <oval x="66" y="40" width="10" height="8" turn="-15" color="#ff8a1e"/>
    <emoji name="fish-cake" x="112" y="40" size="17"/>
    <path d="M18 46Q72 60 126 46Q124 80 92 90V97H52V90Q20 80 18 46z" color="#1fb5ad"/>
    <path d="M19 47Q72 61 125 47" brush="5" color="#fff8ea"/>
    <head x="72" y="66" size="50" eyes="open" mouth="laugh"/>
    <oval x="48" y="74" width="9" height="6" color="#ff8fb8" alpha="0.8" edge="false"/>
    <oval x="96" y="74" width="9" height="6" color="#ff8fb8" alpha="0.8" edge="false"/>
  </creature>
  <creature id="hot-spring">
    <part name="puff" color="#ffffff" x="22" y="34" size="32"/>
    <part name="puff" color="#ffffff" x="130" y="28" size="28"/>
    <oval x="18" y="62" width="30" height="22" color="#7d889e"/>
    <oval x="132" y="62" width="30" height="22" color="#b9c4d6"/>
    <oval x="75" y="74" width="136" height="40" color="#6fe0e8"/>
    <oval x="75" y="68" width="62" height="26" color="#c08850"/>
    <head kind="capybara" x="75" y="42" size="56" turn="-4" eyes="calm" mouth="smile" skin="#c08850" wears="towel"/>
    <oval x="56" y="54" width="9" height="6" color="#ff8fb8" alpha="0.7" edge="false"/>
    <oval x="95" y="52" width="9" height="6" color="#ff8fb8" alpha="0.7" edge="false"/>
    <path d="M42 72Q75 80 108 72Q110 92 75 92T42 72z" color="#6fe0e8" edge="false"/>
    <path d="M40 71Q75 81 110 71" brush="1 2.6 1" color="#ffffff"/>
    <emoji name="duck" x="120" y="66" size="20"/>
    <emoji name="tangerine" x="32" y="70" size="13"/>
    <oval x="14" y="86" width="28" height="20" color="#b9c4d6"/>
    <oval x="42" y="94" width="34" height="18" color="#7d889e"/>
    <oval x="76" y="96" width="38" height="17" color="#d8d2c4"/>
    <oval x="110" y="94" width="34" height="18" color="#7d889e"/>
    <oval x="136" y="86" width="28" height="20" color="#b9c4d6"/>
    <path d="M42 22Q36 14 43 8T44-4M108 22Q102 14 109 8T110-4" brush="1 3.5 1" color="#ffffff"/>
  </creature>
  <creature id="peach-of-life">
    <part name="sparkle" color="#ffd23f" x="38" y="12" size="18"/>
    <part name="sparkle" color="#ffffff" x="112" y="10" size="14"/>
    <path d="M46 62Q14 66 4 34Q14 42 20 40Q10 32 12 22Q26 38 46 40zM104 62Q136 66 146 34Q136 42 130 40Q140 32 138 22Q124 38 104 40z" color="#ffffff"/>
    <path d="M78 10Q86 22 100 30Q120 46 110 70Q100 90 75 86Q50 90 40 70Q30 46 52 30Q70 22 78 10z" color="#ffab8a"/>
    <path d="M78 11Q86 22 100 30Q108 37 111 46Q76 30 40 46Q44 36 52 30Q70 22 78 11z" color="#ff6f8a" alpha="0.55" edge="false"/>
    <path d="M78 12Q68 26 68 38" brush="0.8" edge="false"/>
    <oval x="50" y="46" width="6" height="12" turn="30" color="#ffffff" alpha="0.6" edge="false"/>
    <head x="75" y="56" size="52" eyes="open" mouth="laugh"/>
    <part name="leaf" color="#4cb648" x="54" y="90" size="40" turn="-12"/>
    <part name="leaf" color="#a6e04a" x="96" y="90" size="40" turn="12"/>
    <part name="heart" color="#e23b3b" x="16" y="80" size="15" turn="-15"/>
    <part name="heart" color="#e23b3b" x="134" y="80" size="15" turn="15"/>
  </creature>
  <creature id="dumpling-feast">
    <path d="M22 36Q14 26 23 18T24 2M128 36Q120 26 129 18T130 2" brush="1 4 1" color="#ffffff"/>
    <oval x="75" y="68" width="136" height="24" color="#a8683a"/>
    <part name="dumpling" color="#fff8ea" x="75" y="28" size="50"/>
    <head x="75" y="29" size="34" eyes="happy" mouth="laugh"/>
    <part name="dumpling" color="#ffe0b8" x="34" y="56" size="46" turn="-8"/>
    <head x="34" y="57" size="31" turn="-8" eyes="wink" mouth="smile"/>
    <part name="dumpling" color="#d6f0b0" x="116" y="56" size="46" turn="8"/>
    <head x="116" y="57" size="31" turn="8" eyes="open" mouth="oh"/>
    <part name="dumpling" color="#ffd0dc" x="75" y="62" size="46"/>
    <head x="75" y="62" size="31" eyes="open" mouth="smile"/>
    <path d="M7 70Q75 88 143 70V88Q75 108 7 88z" color="#e0a860"/>
    <path d="M7 71Q75 89 143 71M7 88Q75 107 143 88" brush="5" color="#f3cf8a"/>
    <path d="M26 79V90M50 82V94M75 83V95M100 82V94M124 79V90" brush="0.8" edge="false"/>
  </creature>
</figures>
