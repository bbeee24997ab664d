<!-- Ticklers and jokes, on a stage about 160 by 100 with x = 0 in the middle. -->
<figures shade="0.12">
  <creature id="wiggle-worm">
    <oval x="-60" y="90" width="36" height="12" color="#b0703c" coat="wool" tuft="6"/>
    <path d="M-66 40Q-62 24-48 20M-26 22Q-16 26-14 38M18 98Q32 96 40 84" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <path d="M-60 86C-62 24-28 22-24 58C-20 98 30 98 34 48" color="#ff9ec4" brush="14 20 22" coat="shag" tuft="6.5">
      <path d="M-74 68L-48 72M-66 40L-46 56M-30 30L-42 54M-38 66L-12 60M-12 98L-2 72M28 92L12 70" color="#ffd23f" brush="6" edge="false"/>
    </path>
    <path d="M30 16Q26 6 20 4M48 16Q52 6 60 6" color="#a6e04a" brush="2.6"/>
    <oval x="19" y="4" width="9" height="9" color="#a6e04a" coat="spikes" tuft="3"/>
    <oval x="61" y="6" width="9" height="9" color="#a6e04a" coat="spikes" tuft="3"/>
    <oval x="38" y="34" width="50" height="44" color="#ff9ec4" coat="shag" tuft="7"/>
    <head x="38" y="29" size="48" eyes="googly" mouth="buck" wears="cheeks" turn="8"/>
    <part name="bow-tie" x="33" y="61" size="24" color="#2fd0c0" turn="14"/>
  </creature>
  <creature id="giggle-guppy">
    <path d="M-22 52Q-42 18-72 16Q-60 50-72 86Q-42 84-22 52z" color="#ff5c9e" coat="shag" tuft="9">
      <path d="M-30 50L-62 28M-30 52H-62M-30 54L-62 76" color="#ffd23f" brush="1 4" edge="false"/>
    </path>
    <path d="M-8 26Q-10 4 22 8L30 24z" color="#ff5c9e" coat="shag" tuft="8"/>
    <path d="M0 78Q0 98 24 92L26 78z" color="#ff5c9e" coat="shag" tuft="6.5"/>
    <path d="M-32 52Q-14 18 20 20Q54 24 54 54Q52 84 18 84Q-14 84-32 52z" color="#ff9a2e" coat="shag" tuft="8">
      <path d="M-10 24Q0 52-10 82" color="#ffd23f" brush="7" edge="false" coat="shag" tuft="5"/>
    </path>
    <head x="25" y="43" size="50" eyes="laughing" mouth="guffaw" wears="cheeks" turn="-8"/>
    <path d="M2 60Q-14 54-18 68Q-8 80 2 64z" color="#ffd23f" coat="shag" tuft="5"/>
    <part name="soap-bubble" x="66" y="44" size="12" color="#dcf4ff"/>
    <part name="soap-bubble" x="70" y="26" size="17" color="#dcf4ff"/>
    <part name="soap-bubble" x="54" y="10" size="12" color="#dcf4ff"/>
  </creature>
  <creature id="feather-squid">
    <part name="plume" x="-62" y="26" size="34" color="#ffd23f" turn="-30" pair="true"/>
    <part name="plume" x="-64" y="66" size="30" color="#a6e04a" turn="-66" pair="true"/>
    <path d="M16 58Q54 70 56 40" color="#ff5c9e" brush="10 4" pair="true"/>
    <path d="M14 64Q30 92 54 74" color="#ff5c9e" brush="10 4" pair="true"/>
    <path d="M6 64Q6 96 22 92Q28 88 23 84" color="#ff9ec4" brush="10 4" pair="true"/>
    <path d="M0-2L34 22 0 34-34 22z" color="#ff5c9e" coat="shag" tuft="6.5"/>
    <path d="M0 2Q24 16 27 48Q30 72 0 72T-27 48Q-24 16 0 2z" color="#ff9ec4" coat="shag" tuft="7">
      <oval x="0" y="16" width="6" height="6" color="#ffffff" edge="false"/>
      <oval x="9" y="24" width="4" height="4" color="#ffffff" edge="false" pair="true"/>
    </path>
    <head x="0" y="44" size="46" eyes="googly" mouth="buck" wears="cheeks"/>
  </creature>
  <creature id="joke-parrot">
    <path d="M-48 90Q0 84 48 90" color="#b0703c" brush="5"/>
    <part name="plume" x="-40" y="82" size="34" color="#ffd23f" turn="-120"/>
    <part name="plume" x="-42" y="70" size="36" color="#2fd0c0" turn="-96"/>
    <path d="M-22 52Q-44 22-70 26Q-66 66-22 70z" color="#ffd23f" coat="shag" tuft="9">
      <path d="M-80 20H-54Q-56 52-30 80H-80z" color="#a6e04a" edge="false" coat="shag" tuft="8"/>
    </path>
    <path d="M4 56Q24 56 42 60Q30 80 4 74z" color="#ffd23f" coat="shag" tuft="9"/>
    <oval x="-10" y="64" width="40" height="44" color="#f0483e" coat="shag" tuft="6.5">
      <oval x="-6" y="70" width="22" height="26" color="#ff9a2e" edge="false" coat="shag" tuft="5"/>
    </oval>
    <path d="M-18 84V90M-4 84V90" color="#ff9a2e" brush="4"/>
    <part name="plume" x="-26" y="10" size="22" color="#ffd23f" turn="-50"/>
    <part name="plume" x="-14" y="5" size="24" color="#a6e04a" turn="-16"/>
    <oval x="-8" y="31" width="44" height="40" color="#f0483e" coat="shag" tuft="6.5"/>
    <head x="-6" y="26" size="36" eyes="googly"/>
    <path d="M-8 36H12L8 48Q-6 52-8 36z" color="#6a1430"/>
    <path d="M-8 42Q2 50 12 46Q6 58-6 51z" color="#ff9a2e"/>
    <path d="M-9 37Q-2 28 10 31Q22 36 17 48Q12 38-9 39z" color="#ffd23f"/>
    <path d="M40 8H68Q78 8 78 18V30Q78 40 68 40H42L26 46 31 36Q30 8 40 8z" color="#ffffff"/>
    <part name="ha" x="55" y="24" size="34" color="#ff5c9e" turn="-6"/>
    <part name="bow-tie" x="-8" y="57" size="17" color="#2fd0c0"/>
  </creature>
  <creature id="bubble-walrus">
    <path d="M-66 84L-44 78H44L60 84 50 97H-54z" color="#dcf4ff"/>
    <path d="M-40 76Q-58 70-68 54Q-54 52-52 60Q-50 48-40 50z" color="#eec088"/>
    <path d="M-48 80Q-48 52-30 40Q-26 10 0 10Q28 10 30 44Q44 66 30 86H-36z" color="#d08c58" coat="shag" tuft="8">
      <oval x="4" y="76" width="36" height="30" color="#eec088" edge="false" coat="shag" tuft="5"/>
    </path>
    <path d="M-22 66Q-10 76-14 90H-38Q-34 78-30 70z" color="#b0703c"/>
    <head x="1" y="27" size="38" eyes="round"/>
    <path d="M-12 48Q-14 64-7 72Q-5 60-4 48zM6 48Q7 60 10 72Q16 62 14 48z" color="#ffffff"/>
    <oval x="1" y="52" width="9" height="9" color="#6a1430"/>
    <oval x="-8" y="45" width="21" height="15" color="#fff3d6" coat="shag" tuft="4.5"/>
    <oval x="10" y="45" width="21" height="15" color="#fff3d6" coat="shag" tuft="4.5"/>
    <oval x="1" y="38" width="10" height="6" color="#24141f"/>
    <path d="M-12 44h1M-7 47h1M13 44h1M8 47h1" brush="0.6 1.2 0.6" edge="false"/>
    <path d="M40 66L38 50" color="#ff5c9e" brush="2.5"/>
    <oval x="38" y="45" width="12" height="12" color="#ff5c9e"/>
    <oval x="38" y="45" width="7" height="7" color="#dcf4ff"/>
    <path d="M26 62Q40 58 46 66Q40 76 28 74z" color="#b0703c"/>
    <part name="soap-bubble" x="56" y="22" size="36" color="#dcf4ff"/>
    <part name="soap-bubble" x="66" y="54" size="15" color="#ffd6e4"/>
    <part name="soap-bubble" x="-42" y="18" size="18" color="#ffd6e4"/>
    <part name="soap-bubble" x="-58" y="34" size="11" color="#dcf4ff"/>
  </creature>
  <creature id="finger-centipede">
    <limb d="M-62 56L-70 44" color="#9a62e0" end="glove" width="3.4" size="2.3"/>
    <limb d="M-46 46L-52 30" color="#9a62e0" end="glove" width="3.4" size="2.3"/>
    <limb d="M-28 42L-30 24" color="#9a62e0" end="glove" width="3.4" size="2.3"/>
    <limb d="M-10 48L-8 28" color="#9a62e0" end="glove" width="3.4" size="2.3"/>
    <limb d="M-62 66L-66 78" color="#9a62e0" end="glove" width="3.4" size="2.3"/>
    <limb d="M-46 60L-47 76" color="#9a62e0" end="glove" width="3.4" size="2.3"/>
    <limb d="M-28 58L-28 74" color="#9a62e0" end="glove" width="3.4" size="2.3"/>
    <limb d="M-10 64L-9 80" color="#9a62e0" end="glove" width="3.4" size="2.3"/>
    <limb d="M10 70L12 84" color="#9a62e0" end="glove" width="3.4" size="2.3"/>
    <limb d="M30 66L34 82" color="#9a62e0" end="glove" width="3.4" size="2.3"/>
    <limb d="M36 62Q50 72 60 66" color="#9a62e0" end="glove" width="3.4" size="2.6"/>
    <oval x="-62" y="61" width="20" height="20" color="#a6e04a" coat="spikes" tuft="4"/>
    <oval x="-46" y="53" width="23" height="23" color="#ffd23f" coat="spikes" tuft="4"/>
    <oval x="-28" y="50" width="25" height="25" color="#a6e04a" coat="spikes" tuft="4"/>
    <oval x="-9" y="56" width="25" height="25" color="#ffd23f" coat="spikes" tuft="4"/>
    <oval x="10" y="62" width="26" height="26" color="#a6e04a" coat="spikes" tuft="4"/>
    <oval x="29" y="57" width="26" height="26" color="#ffd23f" coat="spikes" tuft="4"/>
    <path d="M30 16Q26 6 18 6M48 16Q52 6 60 6" color="#9a62e0" brush="2.4"/>
    <oval x="39" y="33" width="46" height="42" color="#a6e04a" coat="spikes" tuft="4.5"/>
    <head x="39" y="28" size="44" eyes="four" mouth="toothy" turn="6"/>
  </creature>
  <creature id="fuzzy-jellyfish">
    <path d="M30 52C44 74 52 48 68 68" color="#ffd23f" brush="7 3" coat="shag" tuft="5" pair="true"/>
    <path d="M20 56C20 82 44 66 44 92" color="#b4f4de" brush="7 3" coat="shag" tuft="5" pair="true"/>
    <path d="M7 56C-2 76 24 80 14 98" color="#ff5c9e" brush="7 3" coat="shag" tuft="5" pair="true"/>
    <path d="M-42 50Q-42 6 0 6T42 50z" color="#d8bcff" coat="spikes" tuft="5">
      <oval x="22" y="18" width="10" height="7" color="#ffffff" edge="false" turn="30" pair="true"/>
      <oval x="0" y="11" width="9" height="5" color="#ffffff" edge="false"/>
    </path>
    <path d="M-42 53Q0 62 42 53" color="#ffd6e4" brush="9" coat="wool" tuft="7"/>
    <head x="0" y="28" size="48" eyes="doe" mouth="giggle" wears="cheeks"/>
    <part name="soap-bubble" x="-62" y="32" size="15" color="#dcf4ff"/>
    <part name="soap-bubble" x="62" y="20" size="12" color="#dcf4ff"/>
    <part name="sparkle" x="64" y="42" size="12" color="#fff08a"/>
    <part name="sparkle" x="-56" y="12" size="12" color="#fff08a"/>
  </creature>
  <creature id="knock-knock">
    <path d="M-6 96V30Q-6 0 30 0T66 30V96z" color="#fff3d6"/>
    <path d="M0 96V31Q0 6 30 6T60 31V96z" color="#ff9a2e">
      <path d="M15 6V96M30 6V96M45 6V96" color="#d8741e" brush="1" edge="false"/>
    </path>
    <oval x="8" y="66" width="7" height="7" color="#ffd23f"/>
    <head x="31" y="38" size="50" eyes="aside" mouth="squeak" flip="true"/>
    <part name="query" x="76" y="22" size="24" color="#ffd23f" turn="14"/>
    <limb d="M-54 82L-58 93" color="#ff9ec4" end="foot" width="9" coat="shag"/>
    <limb d="M-36 82L-32 93" color="#ff9ec4" end="foot" width="9" coat="shag"/>
    <part name="burst" x="-4" y="42" size="22" color="#ffffff"/>
    <limb d="M-28 62Q-18 60-15 50" color="#ff9ec4" end="fist" width="8" coat="shag" size="1.2"/>
    <oval x="-48" y="22" width="16" height="16" color="#ffd23f" coat="spikes" tuft="4"/>
    <path d="M-70 84Q-66 26-46 26T-22 84z" color="#ff9ec4" coat="shag" tuft="8">
      <path d="M-72 78H-20" color="#ff5c9e" brush="5" edge="false" coat="shag" tuft="5"/>
    </path>
    <head x="-45" y="48" size="40" eyes="aside" mouth="buck" turn="-6"/>
    <path d="M-22 30L-16 34M-12 22L-9 28" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
  </creature>
  <creature id="punchline">
    <part name="burst" x="62" y="34" size="46" color="#ffd23f"/>
    <limb d="M-16 70L-30 86" color="#ff9a2e" end="sole" width="5" size="1.4"/>
    <limb d="M4 70L10 90" color="#ff9a2e" end="foot" width="5" size="1.4"/>
    <path d="M-44 12H10Q26 12 26 28V56Q26 72 10 72H-40L-72 84-60 60V28Q-60 12-44 12z" color="#ffffff"/>
    <head x="-17" y="27" size="58" eyes="wink" mouth="guffaw" wears="cheeks" turn="-4"/>
    <path d="M24 54Q32 56 38 48" color="#ff9a2e" brush="5"/>
    <group x="38" y="46" scale="1" turn="-24">
      <path d="M4-9Q8-22 24-20Q40-18 38 0Q37 11 25 12Q24 21 14 18Q6 16 4 9z" color="#f0483e">
        <path d="M12-12Q18-18 28-14" color="#ffffff" brush="1 3 1" edge="false"/>
      </path>
      <path d="M25 12Q22 7 16 8" brush="0.6 1.2 0.6" edge="false"/>
      <path d="M-4-10H5V10H-4z" color="#fff3d6"/>
    </group>
    <part name="ha" x="52" y="80" size="34" color="#a6e04a" turn="-10"/>
  </creature>
  <creature id="giggle-bubbles">
    <path d="M-74 96L-58 76" color="#ff5c9e" brush="4"/>
    <oval x="-52" y="68" width="22" height="26" color="#ff5c9e" turn="36"/>
    <oval x="-52" y="68" width="14" height="18" color="#dcf4ff" turn="36"/>
    <part name="soap-bubble" x="6" y="50" size="66" color="#ffd6e4"/>
    <head x="8" y="42" size="54" eyes="laughing" mouth="guffaw" turn="-10" wears="cheeks"/>
    <part name="soap-bubble" x="-44" y="26" size="38" color="#fff08a"/>
    <head x="-43" y="23" size="30" eyes="scrunched" mouth="giggle" turn="-14"/>
    <part name="soap-bubble" x="58" y="24" size="36" color="#b4f4de"/>
    <head x="59" y="21" size="30" eyes="wink" mouth="buck" turn="14"/>
    <part name="soap-bubble" x="56" y="72" size="28" color="#d8bcff"/>
    <head x="57" y="70" size="24" eyes="laughing" mouth="giggle"/>
    <part name="soap-bubble" x="-26" y="88" size="12" color="#dcf4ff"/>
    <part name="soap-bubble" x="28" y="8" size="11" color="#dcf4ff"/>
  </creature>
  <creature id="comedy-club">
    <path d="M-12-6H12L46 76H-46z" color="#fff08a" edge="false" alpha="0.45"/>
    <path d="M-48 74H48V86H-48z" color="#b0703c"/>
    <oval x="0" y="74" width="96" height="12" color="#eec088"/>
    <limb d="M-10 62L-14 72" color="#ff5c9e" end="foot" width="6"/>
    <limb d="M2 62L6 72" color="#ff5c9e" end="foot" width="6"/>
    <limb d="M-18 42Q-32 44-36 32" color="#ff5c9e" end="open" width="6" coat="shag"/>
    <oval x="-4" y="34" width="40" height="56" color="#ff5c9e" coat="shag" tuft="7"/>
    <head x="-3" y="22" size="38" eyes="wink" mouth="buck"/>
    <part name="bow-tie" x="-4" y="52" size="20" color="#ffd23f"/>
    <path d="M28 74V44L24 38M21 75H35" color="#c0c4d8" brush="2.4"/>
    <oval x="21" y="34" width="11" height="13" color="#c0c4d8" turn="-30">
      <path d="M14 34L26 28M16 38L28 32" brush="0.6 1.2 0.6" edge="false"/>
    </oval>
    <oval x="-58" y="82" width="34" height="32" color="#ffd23f" coat="spikes" tuft="4"/>
    <head x="-57" y="77" size="32" eyes="scrunched" mouth="guffaw" turn="-14"/>
    <oval x="58" y="82" width="34" height="32" color="#a6e04a" coat="wool" tuft="6"/>
    <head x="57" y="77" size="32" eyes="one-shut" mouth="guffaw" turn="14"/>
    <part name="ha" x="-60" y="48" size="22" color="#ffffff" turn="-14"/>
    <part name="ha" x="58" y="48" size="22" color="#ffffff" turn="14"/>
  </creature>
  <creature id="party-mood">
    <path d="M-58 34Q-54 56-40 56M62 36Q66 56 56 70" color="#ffffff" brush="2"/>
    <oval x="-60" y="20" width="24" height="29" color="#f0483e" turn="-10">
      <oval x="-65" y="14" width="5" height="8" color="#ffffff" edge="false" turn="20"/>
    </oval>
    <oval x="62" y="22" width="22" height="27" color="#a6e04a" turn="10">
      <oval x="57" y="16" width="5" height="8" color="#ffffff" edge="false" turn="20"/>
    </oval>
    <limb d="M-10 80L-10 94" color="#ff9a2e" end="foot" width="9" coat="shag"/>
    <limb d="M12 78Q26 92 34 84" color="#ff9a2e" end="sole" width="9" coat="shag"/>
    <limb d="M-20 60Q-34 66-40 58" color="#ff9a2e" end="fist" width="8" coat="shag"/>
    <limb d="M20 46Q34 42 34 26" color="#ff9a2e" end="open" width="8" coat="shag"/>
    <oval x="0" y="56" width="54" height="54" color="#ff9a2e" coat="wool" tuft="8">
      <oval x="-14" y="74" width="8" height="8" color="#ffd23f" edge="false"/>
      <oval x="4" y="78" width="7" height="7" color="#ffd23f" edge="false"/>
      <oval x="18" y="70" width="6" height="6" color="#ffd23f" edge="false"/>
    </oval>
    <head x="0" y="48" size="46" eyes="three-shut" mouth="oh" turn="-6" wears="cheeks"/>
    <path d="M0 62L32 58V70L0 66z" color="#2fd0c0">
      <path d="M10 56V72M18 56V72M26 56V72" color="#ffffff" brush="2.4" edge="false"/>
    </path>
    <oval x="36" y="60" width="17" height="18" color="#2fd0c0"/>
    <path d="M36 69C46 62 40 52 34 56Q30 62 37 62" brush="0.6 1.2 0.6" edge="false"/>
    <part name="party-hat" x="-8" y="16" size="36" color="#ff5c9e" trim="#ffd23f" turn="-14"/>
    <part name="confetti" x="-58" y="80" size="28"/>
    <part name="confetti" x="20" y="10" size="22" turn="70"/>
    <part name="confetti" x="62" y="84" size="22" turn="160"/>
  </creature>
</figures>
