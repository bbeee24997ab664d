<!-- Pranks, on a stage about 160 by 100 with x = 0 in the middle. -->
<figures shade="0.12">
  <creature id="shy-snail">
    <path d="M-70 92Q-52 78-20 78L18 72Q12 46 36 44Q60 46 56 72Q54 94 28 94z" color="#b4f4de" coat="shag" tuft="5"/>
    <oval x="-18" y="50" width="68" height="66" color="#9a62e0" coat="shag" tuft="8.5">
      <path d="M-18 50C-10 44-8 60-20 61C-36 60-34 36-16 35C8 36 8 72-18 74C-32 74-42 64-44 52" color="#d8bcff" brush="2 6 6" edge="false"/>
    </oval>
    <path d="M30 48Q30 36 24 30M44 48Q46 38 52 32" color="#b4f4de" brush="5"/>
    <head x="23" y="24" size="24" eyes="ball" flip="true" turn="-50"/>
    <head x="53" y="26" size="24" eyes="ball" flip="true" turn="-50"/>
    <path d="M13 25Q12 12 24 13Q32 13 33 20zM43 22Q46 14 54 15Q64 16 63 27z" color="#b4f4de"/>
    <head x="36" y="54" size="42" mouth="smile"/>
    <oval x="24" y="62" width="9" height="6" color="#ff5c9e" edge="false"/>
    <oval x="48" y="62" width="9" height="6" color="#ff5c9e" edge="false"/>
    <part name="daisy" x="-40" y="22" size="18" color="#ff9ec4"/>
    <part name="heart" x="68" y="58" size="13" color="#f0483e" turn="14"/>
  </creature>
  <creature id="dust-bunny">
    <part name="puff" x="-56" y="82" size="30" color="#c0c4d8"/>
    <part name="puff" x="-66" y="58" size="16" color="#c0c4d8"/>
    <path d="M-10 40Q-18 20-30 4" color="#c0c4d8" brush="10 17 7" coat="shag" tuft="6.5"/>
    <path d="M-14 30Q-19 18-27 8" color="#ff9ec4" brush="2 7 2" edge="false"/>
    <path d="M14 38Q22-4 50 16" color="#c0c4d8" brush="10 16 9" coat="shag" tuft="6.5"/>
    <path d="M18 26Q26 4 44 14" color="#ff9ec4" brush="2 6 2" edge="false"/>
    <oval x="40" y="74" width="20" height="20" color="#ffffff" coat="spikes" tuft="3.5"/>
    <oval x="0" y="62" width="68" height="56" color="#c0c4d8" coat="spikes" tuft="5">
      <oval x="-20" y="78" width="9" height="7" color="#d8bcff" edge="false" coat="spikes" tuft="3"/>
    </oval>
    <oval x="18" y="90" width="22" height="11" color="#ffffff" pair="true"/>
    <head x="0" y="53" size="52" eyes="doe" mouth="buck" wears="cheeks"/>
    <oval x="0" y="63" width="6" height="4" color="#ff5c9e"/>
    <part name="puff" x="62" y="50" size="18" color="#ffffff"/>
    <part name="sparkle" x="-50" y="34" size="14" color="#ffffff"/>
  </creature>
  <creature id="prankster-imp">
    <path d="M-14 76Q-52 94-50 62" color="#f0483e" brush="4 3"/>
    <part name="heart" x="-50" y="56" size="15" color="#f0483e" turn="180"/>
    <path d="M-14 56Q-34 36-58 36Q-50 42-48 50Q-38 48-36 60Q-26 56-18 68z" color="#9a62e0"/>
    <limb d="M-6 80L-8 94" color="#f0483e" end="foot" width="7"/>
    <limb d="M8 78Q20 90 26 82" color="#f0483e" end="sole" width="7"/>
    <limb d="M12 62Q30 72 40 58" color="#f0483e" end="fist" width="7" coat="shag"/>
    <oval x="0" y="68" width="34" height="32" color="#f0483e" coat="shag" tuft="6.5"/>
    <part name="plume" x="52" y="34" size="46" color="#ffffff" turn="14"/>
    <part name="horn" x="18" y="8" size="22" color="#fff3d6" turn="14" pair="true"/>
    <path d="M22 28L40 20 28 42z" color="#f0483e" pair="true"/>
    <oval x="0" y="35" width="54" height="44" color="#f0483e" coat="shag" tuft="6.5"/>
    <head x="0" y="29" size="48" eyes="naughty" mouth="toothy" skin="#c02838" turn="-6"/>
    <limb d="M-12 70Q-28 66-22 56" color="#f0483e" end="open" width="6" coat="shag"/>
  </creature>
  <creature id="juggling-chameleon">
    <path d="M-60 92Q0 84 56 92" color="#b0703c" brush="6"/>
    <path d="M-14 72C-40 92-72 78-64 54C-56 38-36 48-42 60C-46 66-54 62-52 57" color="#2fd0c0" brush="14 8 3"/>
    <limb d="M-10 76L-14 86" color="#2fd0c0" end="foot" width="7"/>
    <limb d="M8 76L12 86" color="#2fd0c0" end="foot" width="7"/>
    <limb d="M-10 58Q-26 54-26 40" color="#2fd0c0" end="open" width="6"/>
    <limb d="M10 68Q40 80 52 64" color="#2fd0c0" end="open" width="6"/>
    <oval x="-2" y="66" width="36" height="36" color="#2fd0c0" coat="shag" tuft="6.5">
      <path d="M-22 62Q-8 58-6 48M-20 74Q0 70 6 52M-8 84Q10 78 14 62" color="#ff5c9e" brush="4" edge="false"/>
    </oval>
    <path d="M-6 42Q-10 20 4 20L18 30z" color="#ff5c9e" coat="shag" tuft="5"/>
    <path d="M-6 44Q-4 26 16 28Q38 30 44 46Q38 60 14 60Q-6 58-6 44z" color="#2fd0c0"/>
    <path d="M12 47Q28 52 42 46Q26 62 12 47z" color="#6a1430"/>
    <head x="28" y="29" size="18" eyes="ball" turn="-80"/>
    <oval x="9" y="38" width="21" height="21" color="#a6e04a"/>
    <head x="9" y="37" size="18" eyes="ball" turn="-140"/>
    <oval x="-38" y="20" width="14" height="14" color="#f0483e"/>
    <oval x="-16" y="4" width="14" height="14" color="#3d8bf0"/>
    <oval x="14" y="1" width="14" height="14" color="#9a62e0"/>
    <oval x="44" y="10" width="14" height="14" color="#4fbf5a"/>
    <oval x="62" y="36" width="14" height="14" color="#ff5c9e"/>
  </creature>
  <creature id="riddle-fuzz">
    <limb d="M12 84L16 94" color="#3d8bf0" end="foot" width="9" coat="shag" pair="true"/>
    <part name="query" x="3" y="14" size="36" color="#ff5c9e" turn="6"/>
    <oval x="0" y="60" width="64" height="56" color="#3d8bf0" coat="spikes" tuft="5"/>
    <head x="0" y="53" size="52" eyes="up" mouth="smirk" turn="-8"/>
    <limb d="M30 68Q32 90 16 82" color="#3d8bf0" end="point" width="7" coat="shag" paws="#7fd4ff"/>
    <limb d="M-28 66Q-44 76-52 66" color="#3d8bf0" end="open" width="7" coat="shag" paws="#7fd4ff"/>
    <part name="query" x="-54" y="32" size="38" color="#9a62e0" turn="-18"/>
    <part name="query" x="54" y="30" size="32" color="#2fd0c0" turn="18"/>
    <part name="query" x="60" y="74" size="22" color="#f0483e" turn="24"/>
  </creature>
  <creature id="top-hat-trickster">
    <path d="M-18 50Q-44 64-52 92Q0 82 52 92Q44 64 18 50z" color="#f0483e"/>
    <limb d="M10 84L14 94" color="#9a62e0" end="foot" width="8" pair="true"/>
    <path d="M44 54L62 24" color="#2a1a40" brush="3"/>
    <path d="M59 29L62 24" color="#ffffff" brush="3"/>
    <limb d="M-18 62Q-40 68-46 54" color="#9a62e0" end="glove" width="7" coat="shag"/>
    <limb d="M18 62Q36 66 43 56" color="#9a62e0" end="fist" width="7" coat="shag" paws="#ffffff"/>
    <oval x="0" y="58" width="50" height="56" color="#9a62e0" coat="shag" tuft="7"/>
    <head x="0" y="48" size="46" eyes="wink" mouth="toothy"/>
    <part name="bow-tie" x="0" y="78" size="20" color="#2fd0c0"/>
    <emoji name="rabbit" x="-9" y="-5" size="24"/>
    <part name="topper" x="-4" y="19" size="40" color="#3c4890" trim="#f0483e" turn="-8"/>
    <part name="sparkle" x="66" y="14" size="18" color="#ffffff"/>
    <part name="star" x="46" y="14" size="10" color="#ff5c9e"/>
    <group x="-58" y="28" scale="1" turn="-18">
      <path d="M-9-12H9V12H-9z" color="#ffffff"/>
      <part name="heart" x="0" y="0" size="11" color="#f0483e"/>
    </group>
  </creature>
  <creature id="whoopee-cushion">
    <part name="puff" x="60" y="30" size="36" color="#b4f4de"/>
    <part name="puff" x="68" y="62" size="20" color="#b4f4de"/>
    <part name="puff" x="36" y="12" size="16" color="#b4f4de"/>
    <path d="M14 56L40 50 44 42Q54 54 48 70L42 64 16 72z" color="#ff5c9e"/>
    <oval x="-22" y="60" width="92" height="66" color="#ff5c9e" coat="wool" tuft="6" turn="-6"/>
    <oval x="-22" y="60" width="80" height="54" color="#ff9ec4" turn="-6">
      <path d="M-54 54Q-50 42-38 39" color="#ffffff" brush="1 4 1" edge="false"/>
    </oval>
    <head x="-20" y="52" size="54" eyes="scrunched" mouth="tongue" wears="cheeks" turn="-6"/>
    <path d="M50 50L58 48M-64 22L-58 28M-44 14L-42 22M-22 12V20" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
  </creature>
  <creature id="squirting-flower">
    <path d="M-28 60Q-22 86-36 92T-58 86" color="#4fbf5a" brush="5"/>
    <oval x="-64" y="82" width="20" height="16" color="#f0483e" turn="30"/>
    <part name="leaf" x="-8" y="84" size="28" color="#a6e04a" turn="-20"/>
    <part name="daisy" x="-28" y="40" size="78" color="#ff5c9e"/>
    <oval x="-28" y="40" width="44" height="42" color="#fff08a"/>
    <head x="-28" y="34" size="38" eyes="wink" mouth="oh" wears="cheeks"/>
    <path d="M-26 47Q20 20 54 48" color="#7fd4ff" brush="3 7 12"/>
    <path d="M-10 39Q22 26 46 41" color="#ffffff" brush="0.5 2 3" edge="false"/>
    <part name="splat" x="58" y="56" size="34" color="#7fd4ff"/>
    <part name="drop" x="66" y="24" size="12" color="#7fd4ff" turn="210"/>
    <part name="drop" x="44" y="84" size="12" color="#7fd4ff" turn="20"/>
    <part name="drop" x="42" y="16" size="9" color="#7fd4ff" turn="200"/>
  </creature>
  <creature id="bag-of-tricks">
    <part name="duster" x="-30" y="24" size="50" color="#ff5c9e" trim="#7fd4ff" turn="-36"/>
    <path d="M14 44L26 38 16 32 32 28 24 20 38 18" color="#c0c4d8" brush="2.4"/>
    <part name="star" x="46" y="14" size="24" color="#f0483e" turn="20"/>
    <emoji name="banana" x="2" y="18" size="28"/>
    <emoji name="balloon" x="58" y="70" size="32"/>
    <path d="M-20 46L-30 32Q0 40 30 32L20 46Q46 66 38 86Q32 98 0 98T-38 86Q-46 66-20 46z" color="#3d8bf0">
      <path d="M20 80L36 76 40 92 24 96z" color="#2fd0c0"/>
    </path>
    <path d="M-21 46Q0 52 21 46M21 46Q32 46 36 56" color="#f0483e" brush="4"/>
    <head x="-2" y="63" size="46" eyes="aside" mouth="guffaw"/>
    <emoji name="game-die" x="-58" y="82" size="20"/>
    <part name="sparkle" x="-62" y="54" size="14" color="#ffffff"/>
    <part name="sparkle" x="62" y="42" size="14" color="#ffffff"/>
  </creature>
  <creature id="cup-of-cocoa">
    <oval x="0" y="90" width="110" height="14" color="#ffffff"/>
    <path d="M32 46C66 36 64 82 28 76" color="#2fd0c0" brush="8"/>
    <path d="M-36 36H36Q40 90 12 90H-12Q-40 90-36 36z" color="#2fd0c0">
      <path d="M-40 84L-30 78-20 84-10 79 0 84 10 79 20 84 30 78 40 84" color="#ffffff" brush="3" edge="false"/>
    </path>
    <oval x="0" y="36" width="72" height="16" color="#74452a"/>
    <path d="M22 34L34 6" color="#f0483e" brush="4"/>
    <path d="M-16 36Q-20 10 0 10T16 36z" color="#ffffff" coat="wool" tuft="4"/>
    <head x="0" y="20" size="26" eyes="laughing" mouth="giggle" wears="cheeks"/>
    <path d="M-32 28L-22 25-19 35-29 38zM18 30L28 32 26 40 16 38z" color="#ff9ec4"/>
    <head x="0" y="57" size="46" eyes="asleep" mouth="lick" wears="cheeks"/>
    <path d="M-44 34Q-54 24-46 16T-48 0M48 30Q56 22 50 14T54 0" color="#ffffff" brush="2 6 2"/>
    <emoji name="cookie" x="-54" y="78" size="26"/>
  </creature>
  <creature id="bucket-on-the-door">
    <path d="M-66 30H-14V96H-66z" color="#fff3d6"/>
    <path d="M-61 35H-19V96H-61z" color="#2a1a40"/>
    <path d="M-61 35L-30 39V100L-61 96z" color="#f0483e">
      <path d="M-55 44L-36 46V62L-55 60zM-55 72L-36 74V92L-55 89z" color="#c83030" edge="false"/>
    </path>
    <oval x="-35" y="68" width="5" height="5" color="#ffd23f"/>
    <oval x="30" y="95" width="76" height="9" color="#7fd4ff"/>
    <limb d="M20 84L16 93" color="#a6e04a" end="foot" width="8"/>
    <limb d="M40 84L44 93" color="#a6e04a" end="foot" width="8"/>
    <limb d="M10 70Q0 72-4 64" color="#a6e04a" end="open" width="7" coat="shag"/>
    <limb d="M50 70Q60 72 64 64" color="#a6e04a" end="open" width="7" coat="shag"/>
    <oval x="30" y="66" width="52" height="46" color="#a6e04a" coat="shag" tuft="7"/>
    <head x="30" y="63" size="44" eyes="up" mouth="squeak" wears="cheeks"/>
    <path d="M-14 6Q26 0 40 34Q54 36 54 48Q48 52 44 45Q38 50 32 44Q24 50 18 44Q10 54 6 46Q8 38 18 35Q12 22-8 26z" color="#7fd4ff"/>
    <path d="M2 12Q22 12 30 30" color="#ffffff" brush="0.5 3 0.5" edge="false"/>
    <group x="-30" y="16" scale="1" turn="72">
      <path d="M-19-16C-40-6-36 10-20 14" color="#c0c4d8" brush="2"/>
      <path d="M-20-18H20L15 20H-15z" color="#3d8bf0"/>
      <oval x="0" y="-18" width="42" height="9" color="#7fd4ff"/>
    </group>
    <head x="-32" y="13" size="32" eyes="wink" mouth="buck" turn="-8"/>
    <part name="drop" x="62" y="30" size="12" color="#7fd4ff" turn="230"/>
    <part name="drop" x="52" y="16" size="9" color="#7fd4ff" turn="210"/>
  </creature>
  <creature id="joke-shop">
    <path d="M-58 24H58V92H-58z" color="#3c4890"/>
    <oval x="0" y="62" width="50" height="48" color="#ff9a2e" coat="shag" tuft="6.5"/>
    <head x="0" y="55" size="46" eyes="round" wears="glasses red-nose"/>
    <path d="M0 67Q10 62 20 70Q10 76 0 70Q-10 76-20 70Q-10 62 0 67z" color="#74452a"/>
    <path d="M-64 80H64V98H-64z" color="#2fd0c0">
      <path d="M8 84H30V94H8zM36 84H58V94H36z" color="#b4f4de" edge="false" pair="true"/>
    </path>
    <limb d="M18 76Q24 80 28 79" color="#ff9a2e" end="open" width="7" coat="shag" pair="true"/>
    <path d="M-54 12H54L68 34H-68z" color="#ffffff" coat="wool" tuft="9">
      <path d="M0 0H6L9 44H0zM16 0H27L41 44H25zM37 0H48L74 44H57z" color="#f0483e" edge="false" pair="true"/>
    </path>
    <path d="M-24-4H24V18H-24z" color="#ffd23f"/>
    <part name="ha" x="0" y="7" size="28" color="#ff5c9e"/>
    <part name="party-hat" x="-48" y="63" size="32" color="#ff5c9e" trim="#ffd23f"/>
    <path d="M38 70Q38 58 50 58T62 70zM38 74H62Q62 80 50 80T38 74z" color="#ff9ec4"/>
    <path d="M39 67H61V76H39z" color="#ffffff"/>
    <path d="M44 67V76M50 67V76M56 67V76M39 72H61" brush="0.6 1.2 0.6" edge="false"/>
    <head x="50" y="55" size="20" eyes="googly"/>
  </creature>
</figures>
