<!-- Slapstick, on a stage about 160 by 100 with x = 0 in the middle. -->
<figures shade="0.12">
  <creature id="pillow-pup">
    <path d="M-34 66Q-58 66-60 44" color="#eec088" brush="9 4" coat="shag" tuft="5"/>
    <path d="M-68 56Q-72 46-68 38M-52 40L-52 32" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <limb d="M-26 74L-32 92" color="#eec088" end="foot" width="9" coat="shag"/>
    <limb d="M14 76L20 92" color="#eec088" end="foot" width="9" coat="shag"/>
    <part name="pillow" x="-10" y="64" size="72" color="#ffffff" trim="#3d8bf0" turn="-4"/>
    <limb d="M-12 82L-11 93" color="#eec088" end="foot" width="9" coat="shag"/>
    <group x="28" y="36" scale="1" turn="12">
      <oval x="0" y="0" width="52" height="46" color="#eec088" coat="shag" tuft="6.5">
        <oval x="12" y="-6" width="20" height="22" color="#b0703c" edge="false" coat="shag" tuft="5"/>
        <oval x="0" y="14" width="28" height="20" color="#fff3d6" edge="false" coat="shag" tuft="5"/>
      </oval>
      <path d="M18-18Q38-22 36 8" color="#74452a" brush="7 15 9" coat="shag" tuft="6" pair="true"/>
      <head x="0" y="-5" size="48" eyes="round" mouth="tongue" wears="button-nose"/>
    </group>
    <part name="plume" x="-30" y="18" size="22" color="#ffffff" turn="-50"/>
    <part name="plume" x="64" y="78" size="20" color="#ffffff" turn="50"/>
  </creature>
  <creature id="bonk-goblin">
    <path d="M14 0Q40-8 60 6" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <limb d="M-34 80L-42 93" color="#a6e04a" end="foot" width="8"/>
    <limb d="M-16 80Q-6 82-6 93" color="#a6e04a" end="foot" width="8"/>
    <limb d="M-40 68Q-56 76-62 66" color="#a6e04a" end="open" width="7" coat="shag"/>
    <oval x="-26" y="72" width="34" height="28" color="#9a62e0" coat="shag" tuft="6.5"/>
    <group x="48" y="36" scale="1" turn="38">
      <path d="M0 0V52" color="#7fd4ff" brush="5"/>
      <path d="M-22-14H22V14H-22z" color="#ffd23f">
        <path d="M-16-14V14M-11-14V14M16-14V14M11-14V14" brush="0.6 1.2 0.6" edge="false"/>
      </path>
      <path d="M-7-16H7V16H-7z" color="#3d8bf0"/>
      <oval x="23" y="0" width="10" height="32" color="#2fd0c0" pair="true"/>
    </group>
    <limb d="M-12 68Q6 78 20 66" color="#a6e04a" end="fist" width="7" coat="shag" size="1.2"/>
    <group x="-26" y="38" scale="1" turn="-8">
      <path d="M18-8Q34-20 48-18Q40 6 20 8z" color="#a6e04a" pair="true"/>
      <path d="M24-5Q32-13 41-14Q36 0 24 3z" color="#ff9ec4" edge="false" pair="true"/>
      <oval x="0" y="-22" width="18" height="14" color="#ff9a2e" coat="spikes" tuft="4"/>
      <oval x="0" y="0" width="52" height="42" color="#a6e04a" coat="shag" tuft="6.5"/>
      <head x="0" y="-4" size="48" eyes="naughty" mouth="toothy" skin="#4fbf5a"/>
    </group>
    <part name="burst" x="66" y="76" size="24" color="#ffd23f"/>
    <part name="star" x="46" y="88" size="11" color="#ffffff"/>
  </creature>
  <creature id="pie-flinger">
    <path d="M22 16Q32 12 42 14M26 26L40 25" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <limb d="M-30 80Q-34 90-44 93" color="#2fd0c0" end="foot" width="9" coat="shag"/>
    <limb d="M-8 80Q4 82 4 93" color="#2fd0c0" end="foot" width="9" coat="shag"/>
    <limb d="M-36 50Q-60 52-60 34" color="#2fd0c0" end="open" width="7" coat="shag"/>
    <part name="cream-pie" x="-60" y="14" size="32" turn="-10"/>
    <limb d="M0 52Q18 54 26 42" color="#2fd0c0" end="open" width="7" coat="shag"/>
    <limb d="M0 70Q22 82 36 78" color="#2fd0c0" end="open" width="7" coat="shag"/>
    <part name="cream-pie" x="50" y="68" size="30" turn="6"/>
    <oval x="-18" y="56" width="52" height="60" color="#2fd0c0" coat="shag" tuft="8">
      <oval x="-18" y="82" width="32" height="22" color="#b4f4de" edge="false" coat="shag" tuft="5"/>
    </oval>
    <head x="-16" y="42" size="46" eyes="three" mouth="lick"/>
    <path d="M-30 26L-34 10Q-18 0-4 10L-6 26z" color="#ffffff" coat="wool" tuft="9"/>
    <path d="M-32 21H-4V29Q-18 25-32 29z" color="#ffffff"/>
    <part name="cream-pie" x="58" y="20" size="38" turn="50"/>
  </creature>
  <creature id="bumper-ram">
    <path d="M-78 52H-58M-74 64H-58M-76 40H-54" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <path d="M-46 66V10" color="#c0c4d8" brush="2"/>
    <path d="M-46 8L-66 14-46 22z" color="#ffd23f"/>
    <oval x="-12" y="50" width="54" height="40" color="#ffffff" coat="wool" tuft="8"/>
    <oval x="10" y="22" width="34" height="24" color="#ffffff" coat="wool" tuft="7"/>
    <oval x="12" y="38" width="38" height="38" color="#c0c4d8"/>
    <path d="M-2 20C-26 4-32 44-12 42C-4 40-6 30-13 32" color="#ff9a2e" brush="11 9 6 2"/>
    <path d="M24 20C46 4 54 42 35 42C28 40 30 30 36 32" color="#ff9a2e" brush="11 9 6 2"/>
    <oval x="11" y="18" width="22" height="12" color="#ffffff" coat="wool" tuft="5"/>
    <head x="12" y="33" size="36" eyes="googly" mouth="buck" wears="button-nose"/>
    <path d="M-50 56Q-30 56-22 66H14Q22 54 38 58Q56 64 56 84H-52z" color="#3d8bf0">
      <path d="M-52 74H56" color="#ffffff" brush="3" edge="false"/>
    </path>
    <part name="star" x="-2" y="75" size="16" color="#ffd23f"/>
    <oval x="48" y="70" width="8" height="9" color="#fff08a"/>
    <path d="M-52 88H56" color="#3c4890" brush="12"/>
    <part name="burst" x="68" y="76" size="28" color="#ffd23f"/>
  </creature>
  <creature id="wobbly-yeti">
    <path d="M-66 44Q-72 32-66 22M64 52Q72 44 72 34M-32 92Q-38 86-36 80" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <oval x="-4" y="88" width="34" height="26" color="#ffd23f">
      <path d="M-14 74Q-6 88-14 102M6 74Q14 88 6 102" color="#3d8bf0" brush="7" edge="false"/>
    </oval>
    <group x="2" y="40" scale="1" turn="14">
      <limb d="M-2 22L2 32" color="#ffffff" end="foot" width="10" coat="shag" paws="#7fd4ff"/>
      <limb d="M14 20Q30 28 40 16" color="#ffffff" end="sole" width="10" coat="shag" paws="#7fd4ff"/>
      <limb d="M-22 0Q-40 10-52 0" color="#ffffff" end="open" width="10" coat="shag" paws="#7fd4ff"/>
      <limb d="M22-6Q38-10 42-24" color="#ffffff" end="open" width="10" coat="shag" paws="#7fd4ff"/>
      <part name="horn" x="18" y="-34" size="15" color="#d8bcff" turn="30" pair="true"/>
      <path d="M0-38Q28-36 30 0Q32 28 0 28T-30 0Q-28-36 0-38z" color="#ffffff" coat="shag" tuft="9"/>
      <oval x="0" y="-8" width="40" height="34" color="#7fd4ff" coat="shag" tuft="5"/>
      <head x="0" y="-13" size="40" eyes="googly" mouth="tusks"/>
    </group>
  </creature>
  <creature id="cannonball-critter">
    <group x="-46" y="72" scale="1" turn="-32">
      <path d="M-16-15L26-17V17L-16 15Q-36 0-16-15z" color="#3d8bf0">
        <path d="M12-18V18" color="#ffd23f" brush="4" edge="false"/>
      </path>
      <path d="M27-16V16" color="#ffd23f" brush="8"/>
    </group>
    <oval x="-50" y="86" width="24" height="24" color="#ff9a2e"/>
    <part name="star" x="-50" y="86" size="15" color="#fff3d6"/>
    <part name="puff" x="-14" y="56" size="30" color="#ffffff"/>
    <part name="puff" x="-8" y="76" size="18" color="#fff3d6"/>
    <path d="M-26 30L-4 20M6 68L24 62M-14 14L4 8" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <limb d="M20 44L6 44" color="#9a62e0" end="sole" width="6" coat="shag"/>
    <limb d="M28 54L18 60" color="#9a62e0" end="sole" width="6" coat="shag"/>
    <limb d="M54 36Q66 34 70 24" color="#9a62e0" end="fist" width="7" coat="shag"/>
    <oval x="38" y="36" width="48" height="48" color="#9a62e0" coat="wool" tuft="6"/>
    <path d="M14 26Q14 2 38 4Q56 6 58 18Q34 14 14 26z" color="#2fd0c0"/>
    <part name="star" x="34" y="11" size="10" color="#ffffff"/>
    <head x="40" y="33" size="42" eyes="round" mouth="guffaw" turn="-12" wears="goggles"/>
  </creature>
  <creature id="hiccup-dragon">
    <path d="M-30 78Q-64 92-68 58" color="#a6e04a" brush="16 10 2" coat="shag" tuft="6.5"/>
    <part name="heart" x="-68" y="53" size="14" color="#9a62e0" turn="180"/>
    <path d="M-30 54Q-42 22-66 22Q-58 30-60 38Q-52 38-50 48Q-42 46-38 60z" color="#9a62e0"/>
    <limb d="M-24 82L-34 88" color="#a6e04a" end="sole" width="9" coat="shag"/>
    <oval x="-18" y="70" width="44" height="42" color="#a6e04a" coat="shag" tuft="6.5">
      <oval x="-10" y="74" width="24" height="32" color="#fff08a" edge="false"/>
      <path d="M-20 68H0M-21 75H1M-19 82H-1" brush="0.6 1.2 0.6" edge="false"/>
    </oval>
    <limb d="M-6 84Q4 90 10 84" color="#a6e04a" end="sole" width="9" coat="shag"/>
    <part name="horn" x="-26" y="8" size="18" color="#ff9a2e" flip="true" turn="-24"/>
    <part name="horn" x="-2" y="5" size="18" color="#ff9a2e" turn="10"/>
    <oval x="-12" y="32" width="48" height="40" color="#a6e04a" coat="shag" tuft="6.5"/>
    <oval x="10" y="42" width="34" height="22" color="#a6e04a"/>
    <oval x="14" y="36" width="2.5" height="3" color="#24141f"/>
    <oval x="21" y="37" width="2.5" height="3" color="#24141f"/>
    <head x="-11" y="29" size="40" eyes="startled" wears="cheeks"/>
    <oval x="18" y="47" width="11" height="8" color="#6a1430"/>
    <limb d="M-30 60Q-24 68-18 62" color="#a6e04a" end="open" width="6" coat="shag"/>
    <path d="M30 46Q38 26 56 26Q52 32 58 33Q66 28 76 32Q68 36 70 42L78 46Q68 48 66 54Q60 52 62 60Q42 64 30 46z" color="#ff9a2e"/>
    <path d="M36 46Q44 34 54 38L64 43 54 48 54 53Q44 55 36 46z" color="#fff08a" edge="false"/>
    <part name="puff" x="40" y="14" size="16" color="#ffffff"/>
    <part name="exclamation" x="58" y="10" size="20" color="#ffd23f" turn="20"/>
    <part name="soap-bubble" x="50" y="76" size="13" color="#dcf4ff"/>
  </creature>
  <creature id="custard-pie">
    <part name="splat" x="-58" y="30" size="32" color="#fff08a"/>
    <part name="splat" x="60" y="24" size="26" color="#fff08a" turn="30"/>
    <group x="0" y="54" scale="1" turn="-10">
      <path d="M-52 14H52L42 40H-42z" color="#c0c4d8">
        <path d="M-34 22L-30 40M-17 22L-15 40M0 22V40M17 22L15 40M34 22L30 40" brush="0.6 1.2 0.6" edge="false"/>
      </path>
      <path d="M-50 14Q-46-32 0-32T50 14z" color="#ffd23f"/>
      <oval x="0" y="-32" width="42" height="14" color="#ffffff" coat="wool" tuft="8"/>
      <oval x="0" y="-40" width="20" height="10" color="#ffffff" coat="wool" tuft="6"/>
      <oval x="2" y="-50" width="12" height="12" color="#f0483e"/>
      <path d="M-52 16H52" color="#eec088" brush="8" coat="wool" tuft="7"/>
      <path d="M-40 12V28M36 12V24" color="#ffd23f" brush="5 5 8"/>
      <head x="0" y="-13" size="46" eyes="wink" mouth="buck" wears="cheeks"/>
    </group>
    <part name="drop" x="68" y="70" size="12" color="#fff08a" turn="-50"/>
    <part name="drop" x="-68" y="78" size="11" color="#fff08a" turn="40"/>
  </creature>
  <creature id="pillow-fight">
    <limb d="M-52 82L-58 93" color="#7fd4ff" end="foot" width="8" coat="shag"/>
    <limb d="M-38 82L-32 93" color="#7fd4ff" end="foot" width="8" coat="shag"/>
    <limb d="M52 82L58 93" color="#ffd23f" end="foot" width="8" coat="shag"/>
    <limb d="M38 82L32 93" color="#ffd23f" end="foot" width="8" coat="shag"/>
    <part name="burst" x="0" y="24" size="48" color="#fff08a"/>
    <part name="pillow" x="-18" y="22" size="42" color="#ffffff" trim="#3d8bf0" turn="-40"/>
    <part name="pillow" x="20" y="24" size="42" color="#d8bcff" trim="#ff5c9e" turn="40"/>
    <limb d="M-36 58Q-20 54-24 42" color="#7fd4ff" end="fist" width="7" coat="shag"/>
    <limb d="M36 58Q20 56 25 44" color="#ffd23f" end="fist" width="7" coat="shag"/>
    <part name="horn" x="-60" y="38" size="15" color="#ffffff" flip="true" turn="-30"/>
    <oval x="-48" y="64" width="44" height="44" color="#7fd4ff" coat="shag" tuft="6.5"/>
    <head x="-46" y="57" size="40" eyes="scrunched" mouth="guffaw" turn="-8"/>
    <oval x="48" y="64" width="44" height="44" color="#ffd23f" coat="wool" tuft="7"/>
    <head x="46" y="61" size="40" eyes="one" mouth="buck" turn="8" flip="true"/>
    <part name="plume" x="0" y="68" size="20" color="#ffffff" turn="50"/>
    <part name="plume" x="58" y="14" size="20" color="#ffffff" turn="30"/>
    <part name="plume" x="-58" y="12" size="20" color="#ffffff" turn="-60"/>
    <part name="plume" x="4" y="90" size="15" color="#ffffff" turn="-80"/>
  </creature>
  <creature id="water-balloon">
    <path d="M-46 92Q-66 84-72 62Q-60 64-54 74Q-58 58-52 50Q-44 66-36 76H36Q44 66 52 50Q58 58 54 74Q60 64 72 62Q66 84 46 92Q0 102-46 92z" color="#dcf4ff"/>
    <path d="M6 20L2 6Q12 2 20 10L12 22z" color="#7fd4ff"/>
    <path d="M8 18Q20 30 34 40Q52 56 44 76Q36 92 0 92T-44 74Q-50 52-26 36Q-6 26 8 18z" color="#7fd4ff">
      <path d="M-50 66Q-36 56-22 66T8 66T50 62V100H-50z" color="#44b0f4" edge="false"/>
      <path d="M-36 58Q-32 44-16 38" color="#ffffff" brush="1 5 1" edge="false"/>
    </path>
    <path d="M3 19L15 23" color="#ffd23f" brush="3"/>
    <head x="2" y="52" size="54" eyes="startled" mouth="wobble" wears="cheeks"/>
    <part name="drop" x="62" y="34" size="14" color="#dcf4ff" turn="210"/>
    <part name="drop" x="-60" y="30" size="14" color="#dcf4ff" turn="150"/>
    <part name="drop" x="42" y="18" size="10" color="#7fd4ff" turn="200"/>
    <part name="drop" x="-36" y="16" size="10" color="#7fd4ff" turn="160"/>
  </creature>
  <creature id="spring-glove">
    <path d="M-76 54H-42V92H-76z" color="#2fd0c0"/>
    <path d="M-76 54L-82 26-74 24-68 54z" color="#b4f4de"/>
    <head x="-59" y="68" size="30" eyes="naughty" mouth="toothy" skin="#2fd0c0"/>
    <path d="M-58 54C-64 20-36 22-38 46C-40 66-56 54-44 36C-32 18-18 32-22 50C-26 68-40 54-28 36C-16 20-2 32-6 48C-10 64-22 52-12 38L4 40" color="#c0c4d8" brush="3.4"/>
    <part name="burst" x="58" y="34" size="54" color="#ffffff"/>
    <path d="M0 26L16 24V58L0 56z" color="#3d8bf0"/>
    <path d="M14 26Q22 6 48 10Q72 14 70 40Q68 62 44 62Q44 76 30 72Q18 68 14 56z" color="#ffd23f">
      <path d="M26 22Q36 12 52 16" color="#ffffff" brush="1 4 1" edge="false"/>
    </path>
    <path d="M44 62Q40 56 32 58" brush="0.6 1.2 0.6" edge="false"/>
    <head x="44" y="29" size="42" eyes="googly" mouth="buck"/>
    <part name="star" x="62" y="82" size="14" color="#ffd23f" turn="20"/>
  </creature>
  <creature id="rowdy-parade">
    <limb d="M-58 80L-64 93" color="#7fd4ff" end="foot" width="6"/>
    <limb d="M-48 80L-40 86" color="#7fd4ff" end="sole" width="6"/>
    <path d="M-68 66V10" color="#fff3d6" brush="2"/>
    <path d="M-68 8L-40 16-68 28z" color="#ffd23f"/>
    <oval x="-52" y="64" width="34" height="38" color="#7fd4ff" coat="wool" tuft="6"/>
    <head x="-51" y="60" size="32" eyes="one" mouth="buck"/>
    <oval x="-68" y="60" width="8" height="8" color="#7fd4ff"/>
    <limb d="M-10 80L-14 93" color="#ffd23f" end="foot" width="7"/>
    <limb d="M4 80L10 93" color="#ffd23f" end="foot" width="7"/>
    <limb d="M-16 50Q-28 46-28 36" color="#ffd23f" end="fist" width="6" coat="shag"/>
    <path d="M-28 34L-24 18" color="#fff3d6" brush="2"/>
    <oval x="-23" y="16" width="8" height="8" color="#ff9ec4"/>
    <oval x="-2" y="46" width="40" height="56" color="#ffd23f" coat="shag" tuft="6.5"/>
    <head x="-2" y="32" size="36" eyes="scrunched" mouth="guffaw"/>
    <part name="party-hat" x="0" y="8" size="24" color="#3d8bf0" trim="#ffffff" turn="8"/>
    <path d="M-20 62H18V82Q0 88-20 82z" color="#3d8bf0">
      <path d="M-20 66L-12 84-4 66 4 85 11 66 18 82" color="#ffffff" brush="1.6" edge="false"/>
    </path>
    <oval x="-1" y="62" width="38" height="10" color="#ffffff"/>
    <limb d="M36 82L32 93" color="#a6e04a" end="foot" width="6"/>
    <limb d="M46 82L50 93" color="#a6e04a" end="foot" width="6"/>
    <oval x="41" y="68" width="32" height="32" color="#a6e04a" coat="spikes" tuft="4"/>
    <head x="40" y="63" size="30" eyes="laughing" wears="cheeks"/>
    <path d="M42 72L64 66 72 54 78 80 65 72 42 76z" color="#ffd23f"/>
    <part name="quaver" x="66" y="36" size="18" color="#ffffff" turn="10"/>
    <part name="confetti" x="36" y="26" size="28"/>
  </creature>
</figures>
