<!-- Big creatures, on a stage about 160 by 100 with x = 0 in the middle. -->
<figures shade="0.12">
  <creature id="sprout-sprite">
    <path d="M16 60Q40 26 62 40Q60 58 34 62Q54 66 46 80Q30 82 16 66z" color="#dcf4ff" pair="true"/>
    <path d="M0 38Q-2 26 0 20" color="#4fbf5a" brush="3"/>
    <part name="leaf" x="18" y="14" size="38" color="#a6e04a" turn="-24" pair="true"/>
    <limb d="M8 82L12 88" color="#fff08a" end="sole" width="5" size="1.3" pair="true"/>
    <limb d="M20 66Q28 72 33 68" color="#fff08a" end="open" width="5" size="1.3" pair="true"/>
    <path d="M0 30Q28 42 26 64Q24 86 0 86T-26 64Q-28 42 0 30z" color="#fff08a" coat="shag" tuft="6.5">
      <path d="M-20 20H20V44Q0 38-20 44z" color="#ff9a2e" edge="false" coat="shag" tuft="5"/>
    </path>
    <head x="0" y="57" size="44" eyes="doe" mouth="giggle" wears="cheeks"/>
    <part name="daisy" x="-62" y="84" size="18" color="#ff9ec4"/>
    <part name="sparkle" x="60" y="16" size="16" color="#ffffff"/>
    <part name="sparkle" x="-58" y="18" size="12" color="#ffffff"/>
    <part name="daisy" x="62" y="88" size="14" color="#ffffff"/>
  </creature>
  <creature id="moss-muncher">
    <limb d="M-44 76L-46 92" color="#ff9a2e" end="foot" width="11" coat="shag"/>
    <limb d="M-14 78L-12 92" color="#ff9a2e" end="foot" width="11" coat="shag"/>
    <emoji name="mushroom" x="-36" y="20" size="22"/>
    <emoji name="mushroom" x="-18" y="18" size="15"/>
    <path d="M-62 66Q-62 28-20 28Q16 28 14 66Q10 86-24 86T-62 66z" color="#ff9a2e" coat="shag" tuft="8"/>
    <path d="M-62 54Q-58 26-22 26Q-2 26 4 40Q-10 54-22 46Q-32 60-42 50Q-52 62-62 54z" color="#a6e04a" coat="wool" tuft="6"/>
    <path d="M16 36L12 20M38 36L44 22" color="#ffc89a" brush="6"/>
    <oval x="26" y="56" width="58" height="48" color="#ffc89a" coat="shag" tuft="7"/>
    <head x="11" y="16" size="23" eyes="ball"/>
    <head x="45" y="18" size="21" eyes="ball"/>
    <head x="27" y="38" size="58" mouth="guffaw" wears="cheeks"/>
    <path d="M24 68Q36 58 56 64Q66 72 64 88L54 84Q40 90 24 68z" color="#a6e04a" coat="wool" tuft="5"/>
    <limb d="M12 80Q24 94 40 86" color="#ff9a2e" end="fist" width="8" coat="shag"/>
    <oval x="70" y="58" width="6" height="6" color="#a6e04a" coat="wool" tuft="3"/>
  </creature>
  <creature id="walking-hedge">
    <limb d="M-18 74Q-22 86-36 90" color="#b0703c" end="foot" width="8" size="1.4"/>
    <limb d="M18 74Q26 92 40 86" color="#b0703c" end="sole" width="8" size="1.3"/>
    <limb d="M-44 50Q-58 52-62 64" color="#b0703c" end="open" width="5" size="1.5"/>
    <limb d="M44 50Q60 50 62 38" color="#b0703c" end="open" width="5" size="1.5"/>
    <path d="M-46 22H46V76H-46z" color="#c4e440" coat="wool" tuft="8"/>
    <part name="daisy" x="-38" y="28" size="16" color="#ff9ec4"/>
    <part name="daisy" x="36" y="66" size="16" color="#ff9ec4"/>
    <part name="daisy" x="-34" y="66" size="12" color="#ffffff"/>
    <part name="daisy" x="40" y="30" size="11" color="#ffffff"/>
    <part name="leaf" x="-46" y="12" size="14" color="#ff9a2e" turn="50"/>
    <head x="0" y="38" size="54" eyes="googly" mouth="tusks" wears="cheeks"/>
    <emoji name="hatched-chick" x="20" y="7" size="20"/>
    <path d="M9 18Q20 23 31 18" color="#b0703c" brush="7" coat="spikes" tuft="4"/>
  </creature>
  <creature id="shaggy-hippo">
    <path d="M-56 52Q-68 50-68 40" color="#d8bcff" brush="4 2"/>
    <oval x="-68" y="37" width="9" height="9" color="#ff5c9e" coat="spikes" tuft="3"/>
    <limb d="M-42 76L-44 92" color="#d8bcff" end="foot" width="14" size="0.75"/>
    <limb d="M-12 78L-12 92" color="#d8bcff" end="foot" width="14" size="0.75"/>
    <oval x="-18" y="58" width="80" height="54" color="#3d8bf0" coat="shag" tuft="11.5"/>
    <path d="M-58 52Q-52 24-16 26Q10 26 14 44Q-10 64-58 52z" color="#7fd4ff" coat="shag" tuft="11.5"/>
    <oval x="4" y="14" width="14" height="16" color="#d8bcff" turn="-20">
      <oval x="4" y="14" width="7" height="9" color="#ff5c9e" edge="false"/>
    </oval>
    <oval x="48" y="14" width="14" height="16" color="#d8bcff" turn="20">
      <oval x="48" y="14" width="7" height="9" color="#ff5c9e" edge="false"/>
    </oval>
    <oval x="26" y="34" width="50" height="42" color="#d8bcff" coat="shag" tuft="6.5"/>
    <oval x="26" y="74" width="50" height="36" color="#d8bcff"/>
    <oval x="26" y="68" width="42" height="34" color="#6a1430">
      <oval x="26" y="82" width="28" height="16" color="#ff9ec4" edge="false"/>
    </oval>
    <path d="M11 78V69H18V82zM34 82V69H41V78z" color="#ffffff"/>
    <oval x="26" y="52" width="64" height="28" color="#d8bcff"/>
    <oval x="14" y="47" width="6" height="7" color="#6a1430"/>
    <oval x="38" y="47" width="6" height="7" color="#6a1430"/>
    <head x="26" y="29" size="38" eyes="round"/>
    <oval x="26" y="13" width="28" height="12" color="#ff5c9e" coat="shag" tuft="6.5"/>
  </creature>
  <creature id="belly-bear">
    <limb d="M28 80Q42 90 52 80" color="#b0703c" end="sole" width="15" coat="shag" pair="true" size="1.1"/>
    <oval x="22" y="10" width="18" height="18" color="#b0703c" coat="shag" tuft="5" pair="true">
      <oval x="22" y="10" width="9" height="9" color="#ff9ec4" edge="false"/>
    </oval>
    <oval x="0" y="66" width="88" height="58" color="#b0703c" coat="shag" tuft="9">
      <oval x="0" y="70" width="62" height="48" color="#ffc89a" edge="false" coat="shag" tuft="6.5"/>
    </oval>
    <path d="M-3 74Q0 78 3 74Q2 71 0 73" brush="0.6 1.2 0.6" edge="false"/>
    <limb d="M30 46Q50 44 54 30" color="#b0703c" end="open" width="11" coat="shag"/>
    <oval x="0" y="28" width="54" height="42" color="#b0703c" coat="shag" tuft="6.5">
      <oval x="0" y="36" width="28" height="22" color="#ffc89a" edge="false"/>
    </oval>
    <head x="0" y="22" size="42" eyes="laughing" mouth="buck" wears="button-nose cheeks"/>
    <limb d="M-36 48Q-42 66-26 64" color="#b0703c" end="open" width="11" coat="shag"/>
    <path d="M12 58L20 54M14 66H24M12 74L20 78" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <part name="heart" x="-58" y="24" size="15" color="#ff5c9e" turn="-14"/>
  </creature>
  <creature id="woolly-whopper">
    <limb d="M24 80L28 93" color="#3c4890" end="foot" width="14" pair="true" size="0.9"/>
    <path d="M34 26Q66 26 62-2" color="#fff3d6" brush="12 9 1" pair="true"/>
    <limb d="M52 54Q66 58 68 68" color="#3c4890" end="open" width="9" pair="true"/>
    <oval x="0" y="48" width="116" height="80" color="#ff9ec4" coat="wool" tuft="13">
      <oval x="0" y="14" width="60" height="24" color="#ffd6e4" edge="false" coat="wool" tuft="9"/>
      <oval x="42" y="62" width="18" height="14" color="#ffd6e4" edge="false" coat="wool" tuft="6" pair="true"/>
    </oval>
    <oval x="0" y="48" width="60" height="46" color="#3c4890" coat="wool" tuft="7"/>
    <head x="0" y="39" size="50" eyes="three" wears="cheeks"/>
    <head x="0" y="41" size="44" mouth="guffaw"/>
    <oval x="0" y="17" width="30" height="11" color="#ffd6e4" coat="wool" tuft="7"/>
  </creature>
  <creature id="mount-fuzzy">
    <limb d="M40 62Q64 62 66 44" color="#9a62e0" end="open" width="12" coat="shag"/>
    <path d="M-76 94Q-40 56-14 8Q0-6 14 8Q40 56 76 94z" color="#9a62e0" coat="shag" tuft="9">
      <path d="M-40-10H40V30L22 34 12 26 0 32-12 26-22 34-40 30z" color="#ffffff" coat="shag" tuft="8"/>
    </path>
    <head x="0" y="48" size="54" eyes="drowsy" mouth="tusks" skin="#d8bcff" wears="cheeks"/>
    <part name="puff" x="-40" y="30" size="30" color="#ffffff"/>
    <part name="puff" x="38" y="14" size="20" color="#ffffff"/>
    <emoji name="evergreen-tree" x="-60" y="86" size="20"/>
    <emoji name="evergreen-tree" x="-46" y="91" size="15"/>
    <emoji name="evergreen-tree" x="62" y="88" size="18"/>
    <emoji name="house" x="44" y="91" size="15"/>
  </creature>
  <creature id="second-helping">
    <path d="M-34 84Q-40 20 0 18Q40 20 34 84z" color="#ffd23f" coat="shag" tuft="8"/>
    <part name="horn" x="18" y="16" size="15" color="#f0483e" turn="24" pair="true"/>
    <head x="0" y="38" size="50" eyes="doe" mouth="lick" wears="cheeks"/>
    <path d="M-20 62Q0 68 20 62L0 86z" color="#ffffff">
      <oval x="0" y="72" width="6" height="6" color="#f0483e" edge="false"/>
    </path>
    <limb d="M30 66Q54 80 56 64" color="#ffd23f" end="open" width="8" coat="shag" pair="true"/>
    <emoji name="cake" x="-56" y="38" size="38"/>
    <emoji name="pancakes" x="56" y="38" size="38"/>
    <path d="M-56 84H56L60 98H-60z" color="#ffffff">
      <path d="M8 84V100M26 84L27 100M44 84L46 100" color="#f0483e" brush="7" edge="false" pair="true"/>
    </path>
  </creature>
  <creature id="growth-spurt">
    <path d="M50 66V36H42L56 16 70 36H62V66z" color="#ffd23f" pair="true"/>
    <limb d="M10 84L16 96" color="#ff5c9e" end="foot" width="8" pair="true"/>
    <limb d="M12 56Q28 62 32 48" color="#ff5c9e" end="open" width="6" coat="shag" pair="true"/>
    <path d="M-18 84Q-10 60-10 30H10Q10 60 18 84z" color="#ff5c9e" coat="shag" tuft="6.5">
      <path d="M-20 48H20M-20 60H20M-20 72H20" color="#fff08a" brush="5" edge="false"/>
    </path>
    <oval x="0" y="20" width="48" height="38" color="#ff5c9e" coat="shag" tuft="6.5"/>
    <head x="0" y="16" size="42" eyes="startled" mouth="buck"/>
    <part name="leaf" x="9" y="-4" size="18" color="#a6e04a" turn="-30" pair="true"/>
    <path d="M-24 80L-16 76-10 84-2 77 6 84 14 76 24 80 20 92H-20z" color="#ff9a2e"/>
    <path d="M-46 84L-34 78-32 90zM36 80L48 84 38 92z" color="#ff9a2e"/>
    <part name="sparkle" x="56" y="84" size="14" color="#ffffff" pair="true"/>
  </creature>
  <creature id="big-stomp">
    <part name="burst" x="36" y="68" size="70" color="#ffd23f"/>
    <limb d="M-50 60Q-58 76-58 90" color="#3d8bf0" end="foot" width="9" coat="shag" paws="#7fd4ff"/>
    <limb d="M-56 40Q-70 40-70 26" color="#3d8bf0" end="fist" width="8" coat="shag" paws="#7fd4ff"/>
    <limb d="M-18 26Q-6 24-4 14" color="#3d8bf0" end="fist" width="8" coat="shag" paws="#7fd4ff"/>
    <part name="horn" x="-52" y="10" size="17" color="#fff3d6" flip="true" turn="-30"/>
    <part name="horn" x="-28" y="6" size="17" color="#fff3d6" turn="6"/>
    <path d="M-26 54Q10 26 12 62" color="#3d8bf0" brush="13 18" coat="shag" tuft="6.5"/>
    <oval x="-40" y="40" width="50" height="54" color="#3d8bf0" coat="shag" tuft="8" turn="-10"/>
    <head x="-40" y="32" size="46" eyes="scrunched" mouth="tusks" turn="-10"/>
    <path d="M2 60Q-8 92 6 92H58Q74 92 70 78Q62 60 24 60z" color="#7fd4ff"/>
    <path d="M56 92Q60 80 52 72M40 92Q44 82 38 74" brush="1 1.8" edge="false"/>
    <path d="M62 82Q76 82 78 92H62zM45 84Q55 84 56 92H45zM28 84Q38 84 39 92H28z" color="#fff3d6"/>
    <oval x="12" y="58" width="26" height="12" color="#3d8bf0" coat="shag" tuft="5"/>
    <part name="puff" x="-12" y="88" size="20" color="#fff3d6"/>
    <path d="M36 18V40M48 24V44M60 30V48" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <part name="star" x="76" y="56" size="13" color="#ffd23f"/>
  </creature>
  <creature id="snack-attack">
    <limb d="M-44 80L-48 93" color="#f0483e" end="foot" width="10" coat="shag"/>
    <limb d="M-18 82L-14 93" color="#f0483e" end="foot" width="10" coat="shag"/>
    <part name="horn" x="-50" y="14" size="20" color="#fff3d6" flip="true" turn="-30"/>
    <oval x="-28" y="50" width="74" height="70" color="#f0483e" coat="spikes" tuft="6"/>
    <oval x="-14" y="60" width="46" height="36" color="#6a1430">
      <oval x="-18" y="76" width="30" height="16" color="#ff9ec4" edge="false"/>
    </oval>
    <part name="duster" x="30" y="60" size="70" color="#ffd23f" trim="#7fd4ff" turn="-92"/>
    <path d="M-34 49L-28 58-23 46-17 56-11 44-4 55 0 45 6 52 7 48Q-12 34-34 49z" color="#ffffff"/>
    <path d="M-28 73L-23 66-18 76-11 68-6 76 0 68 3 72Q-12 84-28 73z" color="#ffffff"/>
    <head x="-20" y="28" size="46" eyes="aside"/>
    <part name="plume" x="34" y="16" size="24" color="#ffd23f" turn="40"/>
    <part name="plume" x="40" y="88" size="20" color="#7fd4ff" turn="100"/>
    <part name="plume" x="62" y="26" size="16" color="#7fd4ff" turn="70"/>
  </creature>
  <creature id="cosy-jumpers">
    <limb d="M-44 84L-47 95" color="#7fd4ff" end="foot" width="8" coat="shag"/>
    <limb d="M-24 84L-21 95" color="#7fd4ff" end="foot" width="8" coat="shag"/>
    <limb d="M44 84L47 95" color="#d8bcff" end="foot" width="8" coat="shag"/>
    <limb d="M24 84L21 95" color="#d8bcff" end="foot" width="8" coat="shag"/>
    <limb d="M-50 58Q-64 62-66 50" color="#f0483e" end="open" width="10" coat="wool" paws="#7fd4ff"/>
    <limb d="M50 58Q64 62 66 50" color="#ffd23f" end="open" width="10" coat="wool" paws="#d8bcff"/>
    <path d="M-54 50H-12Q-4 70-8 86H-58Q-62 70-54 50z" color="#f0483e" coat="wool" tuft="4">
      <path d="M-62 74L-54 68-46 74-38 68-30 74-22 68-14 74-6 68" color="#ffffff" brush="3" edge="false"/>
      <path d="M-62 81H-4" color="#ffffff" brush="2" edge="false"/>
    </path>
    <path d="M54 50H12Q4 70 8 86H58Q62 70 54 50z" color="#ffd23f" coat="wool" tuft="4">
      <path d="M4 62H62M4 81H62" color="#ff5c9e" brush="3" edge="false"/>
    </path>
    <part name="heart" x="33" y="71" size="12" color="#ff5c9e"/>
    <oval x="-30" y="32" width="46" height="40" color="#7fd4ff" coat="shag" tuft="6.5" turn="10"/>
    <oval x="30" y="32" width="46" height="40" color="#d8bcff" coat="spikes" tuft="4.5"/>
    <path d="M-48 50Q-32 58-14 52" color="#f0483e" brush="8" coat="wool" tuft="4"/>
    <path d="M48 50Q32 58 14 52" color="#ffd23f" brush="8" coat="wool" tuft="4"/>
    <head x="-29" y="28" size="40" eyes="asleep" mouth="snaggle" turn="10" wears="cheeks"/>
    <head x="29" y="29" size="40" eyes="one-shut" mouth="giggle" turn="-10" wears="cheeks"/>
    <part name="heart" x="0" y="8" size="15" color="#f0483e"/>
  </creature>
</figures>
