<!-- Surprises and sleep, on a stage about 160 by 100 with x = 0 in the middle. -->
<figures shade="0.12">
  <creature id="boo-bat">
    <path d="M16 44Q38 10 78 22Q68 32 72 48Q58 44 54 62Q42 54 36 72Q28 62 16 66z" color="#2fd0c0" pair="true"/>
    <path d="M40 26L70 46M40 26L53 60M40 26L36 68" brush="0.6 1.2 0.6" edge="false" pair="true"/>
    <path d="M6 28Q12 6 28 0Q34 20 24 36z" color="#3c4890" coat="shag" tuft="6.5" pair="true"/>
    <path d="M13 26Q16 14 25 8Q28 20 22 30z" color="#ff9ec4" edge="false" pair="true"/>
    <limb d="M8 74L11 84" color="#3c4890" end="sole" width="5" pair="true" paws="#ff9ec4" size="1.2"/>
    <oval x="0" y="52" width="54" height="56" color="#5868c0" coat="shag" tuft="7"/>
    <head x="0" y="42" size="50" eyes="round" mouth="guffaw" wears="cheeks"/>
    <part name="exclamation" x="-58" y="80" size="24" color="#ffd23f" turn="-20"/>
    <part name="exclamation" x="58" y="80" size="24" color="#ffd23f" turn="20"/>
  </creature>
  <creature id="squeaky-spider">
    <path d="M0-4V26" color="#ffffff" brush="1.6"/>
    <limb d="M22 38Q44 4 56 20" color="#ff9a2e" end="sole" width="5" paws="#ffd23f" pair="true" size="1.2"/>
    <limb d="M26 48Q54 26 64 44" color="#ff9a2e" end="sole" width="5" paws="#ffd23f" pair="true" size="1.2"/>
    <limb d="M26 58Q56 50 56 70" color="#ff9a2e" end="sole" width="5" paws="#ffd23f" pair="true" size="1.2"/>
    <limb d="M20 66Q40 68 34 84" color="#ff9a2e" end="sole" width="5" paws="#ffd23f" pair="true" size="1.2"/>
    <oval x="0" y="52" width="62" height="56" color="#ff9a2e" coat="spikes" tuft="5">
      <path d="M-24 28Q0 36 24 28" color="#ffd23f" brush="5" edge="false" coat="shag" tuft="5"/>
    </oval>
    <head x="0" y="48" size="54" eyes="four" mouth="squeak" wears="cheeks"/>
    <part name="bow-tie" x="14" y="23" size="20" color="#2fd0c0" turn="20"/>
  </creature>
  <creature id="sleepy-sheep">
    <path d="M-66 74H58M-66 88H58" color="#eec088" brush="6"/>
    <path d="M-60 96V66L-55 60-50 66V96zM-24 96V66H-14V96zM10 96V66H20V96zM44 96V70L49 64 54 70V96z" color="#fff3d6"/>
    <limb d="M-36 64L-38 80" color="#c0c4d8" end="hoof" width="7" paws="#3c4890"/>
    <limb d="M-2 64L-2 82" color="#c0c4d8" end="hoof" width="7" paws="#3c4890"/>
    <oval x="-56" y="40" width="14" height="14" color="#ffffff" coat="wool" tuft="5"/>
    <oval x="-16" y="50" width="74" height="46" color="#ffffff" coat="wool" tuft="10"/>
    <path d="M6 44Q-8 46-10 58Q2 60 8 52zM42 50Q56 54 58 64Q44 66 40 58z" color="#c0c4d8"/>
    <oval x="24" y="56" width="42" height="42" color="#c0c4d8"/>
    <head x="24" y="52" size="38" eyes="asleep" mouth="oh" wears="cheeks" turn="10"/>
    <oval x="26" y="38" width="36" height="14" color="#ffffff" coat="wool" tuft="7"/>
    <part name="nightcap" x="34" y="24" size="46" color="#3d8bf0" turn="12"/>
    <part name="snore" x="-12" y="16" size="11" color="#fff08a" turn="-10"/>
    <part name="snore" x="-30" y="13" size="15" color="#fff08a" turn="-14"/>
    <part name="snore" x="-52" y="14" size="19" color="#fff08a" turn="-18"/>
  </creature>
  <creature id="jack-in-the-box">
    <path d="M-22 66L-46 52-50 58-24 72z" color="#ffd23f"/>
    <path d="M0 68L-12 62 14 58-10 52 16 48 4 42" color="#c0c4d8" brush="3"/>
    <path d="M24 82H34V72H42" color="#c0c4d8" brush="2.6"/>
    <oval x="44" y="72" width="7" height="7" color="#f0483e"/>
    <path d="M-24 66H24V98H-24z" color="#2fd0c0">
      <path d="M19 60H30V100H19z" color="#ffd23f" pair="true"/>
    </path>
    <part name="star" x="0" y="82" size="22" color="#f0483e"/>
    <limb d="M-8 42Q-30 44-40 30" color="#f0483e" end="glove" width="5" size="1.6"/>
    <limb d="M18 44Q42 50 52 38" color="#f0483e" end="glove" width="5" size="1.6"/>
    <oval x="6" y="44" width="38" height="9" color="#ffffff" coat="wool" tuft="5"/>
    <path d="M0 10Q-14-8-26 8" color="#f0483e" brush="13 2"/>
    <path d="M14 10Q30-6 40 12" color="#3d8bf0" brush="13 2"/>
    <oval x="-26" y="10" width="7" height="7" color="#ffd23f"/>
    <oval x="40" y="14" width="7" height="7" color="#ffd23f"/>
    <oval x="6" y="24" width="44" height="36" color="#a6e04a" coat="shag" tuft="6.5"/>
    <head x="6" y="18" size="38" eyes="googly" mouth="guffaw" wears="red-nose" turn="6"/>
    <part name="confetti" x="-56" y="80" size="26"/>
    <part name="confetti" x="62" y="76" size="22" turn="90"/>
  </creature>
  <creature id="wardrobe-lurker">
    <path d="M-38 10Q0-8 38 10V94H30L28 90H-28L-30 94H-38z" color="#b0703c"/>
    <path d="M-32 14H32V84H-32z" color="#2a1a40"/>
    <part name="horn" x="16" y="22" size="16" color="#ffd23f" turn="20" pair="true"/>
    <path d="M-28 82Q-34 24 0 24T28 82z" color="#2fd0c0" coat="shag" tuft="8"/>
    <head x="0" y="44" size="46" eyes="glowing" mouth="tusks"/>
    <path d="M-16 66Q0 74 16 66V72L10 74 12 90H4L2 76Q-8 76-16 72z" color="#ff9a2e"/>
    <path d="M32 14L62 6V94L32 84z" color="#eec088" pair="true"/>
    <path d="M39 22L55 18V44H39zM39 58H55V82L39 78z" color="#b0703c" pair="true"/>
    <limb d="M22 60Q30 60 36 52" color="#2fd0c0" end="open" width="8" coat="shag" pair="true"/>
    <emoji name="socks" x="66" y="84" size="20"/>
  </creature>
  <creature id="under-bed-monster">
    <path d="M-62 44H62V90H-62z" color="#2a1a40"/>
    <path d="M-66 10V92M66 26V92" color="#b0703c" brush="7"/>
    <oval x="-66" y="7" width="11" height="11" color="#ffd23f"/>
    <oval x="66" y="23" width="11" height="11" color="#ffd23f"/>
    <path d="M-62 28H62V44H-62z" color="#ffffff"/>
    <part name="pillow" x="-44" y="22" size="34" color="#ffffff" trim="#ff9ec4" turn="12"/>
    <path d="M-26 22Q20 16 62 26V48Q40 42 18 46T-26 46z" color="#7fd4ff">
      <oval x="-12" y="32" width="7" height="7" color="#fff08a" edge="false"/>
      <oval x="8" y="36" width="7" height="7" color="#fff08a" edge="false"/>
      <oval x="28" y="30" width="7" height="7" color="#fff08a" edge="false"/>
      <oval x="48" y="37" width="7" height="7" color="#fff08a" edge="false"/>
    </path>
    <path d="M-42 92Q-44 48 0 48T42 92z" color="#a6e04a" coat="shag" tuft="8"/>
    <head x="0" y="62" size="46" eyes="three" mouth="toothy"/>
    <limb d="M36 84Q44 90 50 88" color="#a6e04a" end="open" width="9" coat="shag" pair="true"/>
    <emoji name="teddy-bear" x="44" y="10" size="20"/>
  </creature>
  <creature id="dream-moth">
    <path d="M8 56Q52 50 52 76Q46 100 22 88Q8 78 8 56z" color="#b4f4de" coat="shag" tuft="8" pair="true"/>
    <path d="M8 42Q36 2 74 12Q80 56 8 62z" color="#fff08a" coat="shag" tuft="9" pair="true">
      <path d="M70 4Q74 36 50 62" color="#ff9a2e" brush="5" edge="false"/>
    </path>
    <part name="crescent" x="46" y="32" size="22" color="#3d8bf0" pair="true"/>
    <part name="star" x="32" y="74" size="14" color="#ff5c9e" pair="true"/>
    <oval x="0" y="70" width="22" height="38" color="#ff9ec4" coat="shag" tuft="5">
      <path d="M-12 70H12M-12 79H12" color="#ffffff" brush="3" edge="false"/>
    </oval>
    <part name="plume" x="-14" y="10" size="26" color="#ffffff" turn="-34" pair="true"/>
    <oval x="0" y="56" width="32" height="14" color="#ffffff" coat="wool" tuft="5"/>
    <oval x="0" y="38" width="38" height="34" color="#ffd6e4" coat="shag" tuft="6"/>
    <head x="0" y="35" size="34" eyes="drowsy" mouth="smile" skin="#d8bcff" wears="cheeks"/>
  </creature>
  <creature id="boo">
    <group x="-34" y="6" scale="1.08" turn="-6">
      <limb d="M22 42Q38 42 40 28" color="#ffffff" end="open" width="9" pair="true"/>
      <limb d="M12 66L15 74" color="#ff9a2e" end="sole" width="8" coat="shag" pair="true"/>
      <part name="horn" x="16" y="2" size="16" color="#ff9a2e" turn="24" pair="true"/>
      <path d="M-28 30Q-28 0 0 0T28 30Q30 52 38 64Q30 74 22 66Q12 76 2 67Q-10 76-18 66Q-30 74-38 64Q-30 52-28 30z" color="#ffffff"/>
      <head x="0" y="22" size="46" eyes="round" mouth="howl" wears="cheeks"/>
    </group>
    <group x="48" y="66" scale="0.66" turn="-12">
      <path d="M-52-17H-36Q-22-16-28-2Q-18 16-36 17H-52z" color="#ffd23f"/>
      <oval x="-39" y="-7" width="6" height="6" color="#24141f"/>
      <oval x="-39" y="7" width="6" height="6" color="#24141f"/>
      <oval x="-6" y="0" width="29" height="36" color="#ffd23f"/>
      <oval x="-6" y="0" width="9" height="14" color="#24141f"/>
      <oval x="26" y="0" width="29" height="36" color="#ffd23f"/>
      <oval x="26" y="0" width="9" height="14" color="#24141f"/>
    </group>
    <part name="exclamation" x="50" y="26" size="36" color="#ff5c9e" turn="14"/>
    <part name="exclamation" x="68" y="34" size="24" color="#b4f4de" turn="30"/>
  </creature>
  <creature id="lullaby">
    <path d="M-50 4Q-44 62 10 62Q44 62 62 36Q60 96 0 96Q-70 90-50 4z" color="#fff08a"/>
    <head x="-30" y="68" size="34" eyes="asleep" mouth="smile" turn="24" wears="cheeks"/>
    <oval x="-16" y="34" width="14" height="14" color="#7fd4ff" coat="shag" tuft="5"/>
    <oval x="18" y="26" width="14" height="14" color="#7fd4ff" coat="shag" tuft="5"/>
    <oval x="2" y="42" width="46" height="42" color="#7fd4ff" coat="shag" tuft="6.5"/>
    <head x="1" y="37" size="38" eyes="asleep" mouth="giggle" turn="-12" wears="cheeks"/>
    <path d="M-16 60Q10 52 44 44Q46 66 14 72Q-6 72-16 60z" color="#ff5c9e">
      <oval x="6" y="64" width="5" height="5" color="#ffffff" edge="false"/>
      <oval x="20" y="60" width="5" height="5" color="#ffffff" edge="false"/>
      <oval x="34" y="55" width="5" height="5" color="#ffffff" edge="false"/>
    </path>
    <part name="quaver" x="42" y="16" size="24" color="#b4f4de" turn="10"/>
    <part name="quaver" x="66" y="16" size="17" color="#ff9ec4" turn="20"/>
    <part name="quaver" x="-22" y="10" size="17" color="#ffffff" turn="-10"/>
    <part name="star" x="-68" y="40" size="12" color="#fff08a"/>
    <part name="star" x="66" y="80" size="13" color="#fff08a"/>
  </creature>
  <creature id="alarm-clock">
    <path d="M50 6Q60 12 62 24M58 0Q70 8 71 22M52 78Q58 74 60 66" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false" pair="true"/>
    <group x="0" y="56" scale="1" turn="8">
      <limb d="M16 26L24 38" color="#c0c4d8" end="foot" width="5" size="1.5" paws="#ffd23f" pair="true"/>
      <limb d="M34 4Q48 8 54-4" color="#c0c4d8" end="glove" width="4" size="1.9" pair="true"/>
      <path d="M0-34V-46M-5-47H5M18-30L26-40M-18-30L-26-40" color="#c0c4d8" brush="3"/>
      <path d="M10-42Q22-60 38-48Q46-38 40-24z" color="#ffd23f" pair="true"/>
      <oval x="0" y="0" width="74" height="72" color="#2fd0c0"/>
      <oval x="0" y="0" width="60" height="58" color="#fff3d6"/>
      <path d="M0-28V-24M28 0H24M-28 0H-24M20-20L17-17M-20-20L-17-17" brush="0.6 1.2 0.6" edge="false"/>
      <head x="0" y="-4" size="42" eyes="scrunched" mouth="guffaw"/>
      <path d="M0-12L-7-25M0-12L11-21" color="#f0483e" brush="3 1"/>
      <oval x="0" y="-12" width="5" height="5" color="#f0483e"/>
    </group>
  </creature>
  <creature id="trapdoor">
    <path d="M-56 62H56L76 96H-76z" color="#eec088">
      <path d="M-70 73H70M-76 85H76" color="#b0703c" brush="1" edge="false"/>
    </path>
    <path d="M28 68L44 22 66 38 40 90z" color="#b0703c"/>
    <path d="M32 75L51 28M36 82L59 33" brush="0.6 1.2 0.6" edge="false"/>
    <oval x="52" y="50" width="8" height="8" color="#ffd23f"/>
    <path d="M-30 68H28L40 90H-42z" color="#2a1a40"/>
    <limb d="M-20 52Q-40 48-42 32" color="#b4f4de" end="open" width="8" coat="shag"/>
    <limb d="M14 50Q28 42 24 26" color="#b4f4de" end="open" width="8" coat="shag"/>
    <path d="M-26 86Q-34 30-4 30T22 86z" color="#b4f4de" coat="spikes" tuft="5"/>
    <head x="-3" y="52" size="46" eyes="startled" mouth="squeak"/>
    <path d="M-46 86H44L47 96H-52z" color="#eec088"/>
    <part name="topper" x="-8" y="10" size="24" color="#2fd0c0" trim="#f0483e" turn="-20"/>
    <path d="M-26 6V22M12 4V20" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <part name="exclamation" x="-62" y="34" size="28" color="#ffffff" turn="-16"/>
  </creature>
  <creature id="spooky-night">
    <oval x="0" y="40" width="78" height="78" color="#fff08a">
      <oval x="-24" y="22" width="10" height="10" color="#ffd23f" edge="false"/>
      <oval x="28" y="50" width="8" height="8" color="#ffd23f" edge="false"/>
    </oval>
    <head x="0" y="26" size="50" eyes="naughty" mouth="snaggle" skin="#ffd23f"/>
    <emoji name="bat" x="-54" y="14" size="28"/>
    <emoji name="bat" x="56" y="18" size="22"/>
    <part name="horn" x="-62" y="54" size="14" color="#ffffff" flip="true" turn="-20"/>
    <oval x="-48" y="76" width="44" height="40" color="#3c4890" coat="shag" tuft="6.5"/>
    <head x="-47" y="70" size="40" eyes="glowing" mouth="toothy" turn="-6"/>
    <oval x="50" y="76" width="40" height="42" color="#2fd0c0" coat="spikes" tuft="4.5"/>
    <head x="49" y="73" size="36" eyes="one" mouth="squeak" flip="true"/>
    <emoji name="jack-o-lantern" x="1" y="79" size="38"/>
  </creature>
</figures>
