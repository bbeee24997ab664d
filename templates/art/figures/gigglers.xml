<!-- Mascots, each laughing in its own way, on a stage about 160 by 100 with x = 0 in the middle. -->
<figures shade="0.12">
  <creature id="fizzpop">
    <path d="M-72 62Q-70 82-54 92M-64 62Q-62 74-54 82M52 88Q64 84 70 74" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <limb d="M10 56Q32 52 34 30" color="#ff9a2e" end="sole" width="10" coat="shag" size="1.25"/>
    <limb d="M14 76Q48 80 56 56" color="#ff9a2e" end="sole" width="10" coat="shag" size="1.25"/>
    <group x="-12" y="58" scale="1" turn="-34">
      <path d="M10-28Q12-38 20-42" color="#ffd23f" brush="2 2" pair="true"/>
      <part name="burst" x="22" y="-45" size="18" color="#7fd4ff" pair="true"/>
      <limb d="M-28 8Q-40 12-46 6" color="#ff9a2e" end="open" width="8" coat="shag"/>
      <oval x="0" y="0" width="72" height="66" color="#ffd23f" coat="spikes" tuft="6">
        <oval x="0" y="34" width="46" height="26" color="#fff08a" edge="false" coat="shag" tuft="5"/>
      </oval>
      <head x="0" y="-12" size="60" eyes="scrunched" mouth="guffaw" wears="cheeks"/>
      <limb d="M36 12Q34 28 22 29" color="#ff9a2e" end="open" width="8" coat="shag"/>
    </group>
    <part name="ha" x="62" y="14" size="26" color="#ffffff" turn="14"/>
    <part name="ha" x="10" y="10" size="20" color="#fff08a" turn="-8"/>
  </creature>
  <creature id="drizzle">
    <oval x="0" y="94" width="120" height="12" color="#7fd4ff"/>
    <limb d="M14 82Q28 92 38 84" color="#ffd6e4" end="sole" width="10" coat="shag" pair="true"/>
    <limb d="M26 66Q40 72 48 64" color="#ffd6e4" end="open" width="8" coat="shag" pair="true"/>
    <path d="M6 2Q2 14 18 26Q38 42 36 66Q34 92 0 92T-36 66Q-38 42-18 26Q-6 16 6 2z" color="#ffd6e4" coat="shag" tuft="8">
      <oval x="0" y="92" width="42" height="30" color="#ffffff" edge="false" coat="shag" tuft="5"/>
      <path d="M-30 0H30V24Q0 16-30 24z" color="#ff5c9e" edge="false" coat="shag" tuft="5"/>
    </path>
    <path d="M20 44Q50 8 68 46" color="#7fd4ff" brush="1 5 9" pair="true"/>
    <path d="M26 38Q50 12 66 42" color="#dcf4ff" brush="0.5 2 3" pair="true" edge="false"/>
    <head x="0" y="42" size="58" eyes="laughing" mouth="guffaw" wears="cheeks"/>
    <part name="drop" x="72" y="62" size="13" color="#7fd4ff" pair="true" turn="-10"/>
    <part name="drop" x="66" y="80" size="10" color="#7fd4ff" pair="true"/>
    <part name="drop" x="62" y="18" size="10" color="#7fd4ff" pair="true" turn="230"/>
  </creature>
  <creature id="big-belly-bo">
    <limb d="M20 80L26 93" color="#ff9a2e" end="foot" width="13" coat="shag" pair="true"/>
    <part name="horn" x="20" y="8" size="18" color="#fff3d6" turn="30" pair="true"/>
    <path d="M0 6Q26 6 28 30Q52 44 50 68Q46 92 0 92T-50 68Q-52 44-28 30Q-26 6 0 6z" color="#ff9a2e" coat="shag" tuft="9">
      <oval x="0" y="70" width="70" height="44" color="#fff08a" edge="false" coat="shag" tuft="6.5"/>
    </path>
    <head x="0" y="18" size="48" eyes="laughing" mouth="guffaw" wears="cheeks"/>
    <path d="M-3 76Q0 80 3 76Q2 73 0 75M-14 84Q0 89 14 84" brush="0.6 1.2 0.6" edge="false"/>
    <limb d="M38 42Q64 58 36 66" color="#ff9a2e" end="open" width="10" coat="shag" pair="true"/>
    <path d="M60 66Q62 78 54 86M67 66Q69 80 61 90" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false" pair="true"/>
    <part name="ha" x="-58" y="20" size="30" color="#ffd23f" turn="-18"/>
    <part name="ha" x="58" y="20" size="30" color="#ffffff" turn="18"/>
  </creature>
  <creature id="squeaky-pip">
    <path d="M6 92V100M16 92L19 99M60 50L72 48M58 64L68 68" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false" pair="true"/>
    <path d="M16 70Q50 92 50 70" color="#a6e04a" brush="3 2"/>
    <oval x="50" y="68" width="11" height="11" color="#ff5c9e" coat="spikes" tuft="3"/>
    <oval x="32" y="20" width="32" height="34" color="#a6e04a" coat="shag" tuft="6.5" pair="true">
      <oval x="32" y="20" width="19" height="21" color="#ff9ec4" edge="false"/>
    </oval>
    <limb d="M10 70Q16 82 24 80" color="#a6e04a" end="sole" width="6" coat="shag" pair="true" size="1.2"/>
    <limb d="M20 56Q34 58 40 50" color="#a6e04a" end="open" width="6" coat="shag" pair="true" size="1.2"/>
    <oval x="0" y="48" width="50" height="50" color="#a6e04a" coat="spikes" tuft="4.5"/>
    <head x="0" y="44" size="50" eyes="startled" mouth="squeak" wears="cheeks"/>
    <part name="exclamation" x="62" y="20" size="30" color="#ffd23f" turn="18"/>
    <part name="exclamation" x="-62" y="20" size="30" color="#ffd23f" turn="-18"/>
  </creature>
  <creature id="blush">
    <oval x="40" y="78" width="22" height="22" color="#ffffff" coat="wool" tuft="5"/>
    <limb d="M12 82L14 93" color="#ff9ec4" end="foot" width="10" coat="shag" pair="true"/>
    <group x="0" y="52" scale="1" turn="-8">
      <path d="M18-30Q50-40 48 4" color="#ff5c9e" brush="8 17 10" coat="shag" tuft="6.5" pair="true"/>
      <oval x="0" y="0" width="68" height="72" color="#ff9ec4" coat="shag" tuft="7">
        <oval x="0" y="30" width="40" height="28" color="#ffd6e4" edge="false" coat="shag" tuft="5"/>
      </oval>
      <oval x="23" y="4" width="16" height="11" color="#ff4f7e" edge="false" alpha="0.45" pair="true"/>
      <head x="0" y="-10" size="62" eyes="doe" mouth="giggle"/>
      <limb d="M26 30Q16 32 11 22" color="#ffd6e4" end="open" width="8" coat="shag" pair="true"/>
      <part name="bow-tie" x="8" y="-38" size="24" color="#2fd0c0" turn="14"/>
    </group>
    <part name="heart" x="-62" y="30" size="16" color="#f0483e" turn="-18"/>
    <part name="heart" x="62" y="14" size="14" color="#ff5c9e" turn="18"/>
    <part name="heart" x="-66" y="74" size="11" color="#ff5c9e" turn="-10"/>
    <part name="heart" x="66" y="72" size="12" color="#f0483e" turn="18"/>
  </creature>
  <creature id="sizzle-and-sniff">
    <limb d="M14 84L20 94" color="#fff3d6" end="foot" width="11" coat="shag" pair="true"/>
    <limb d="M-22 72Q-48 84-58 70" color="#ff9a2e" end="open" width="8" coat="shag"/>
    <limb d="M22 72Q48 84 58 70" color="#7fd4ff" end="open" width="8" coat="shag"/>
    <path d="M-10 68L-28 44" color="#f0483e" brush="16" coat="shag" tuft="6.5"/>
    <path d="M10 68L28 44" color="#7fd4ff" brush="16" coat="wool" tuft="5"/>
    <oval x="0" y="76" width="56" height="32" color="#fff3d6" coat="shag" tuft="8">
      <path d="M-24 62V92M-10 60V94" color="#f0483e" brush="4" edge="false"/>
      <path d="M24 62V92M10 60V94" color="#3d8bf0" brush="4" edge="false"/>
    </oval>
    <path d="M-54 24Q-62 8-52 0Q-50 8-44 8Q-46-4-34-8Q-36 4-28 6Q-24 2-24-2Q-14 10-20 22z" color="#ffd23f"/>
    <oval x="-33" y="35" width="48" height="44" color="#ff6448" coat="spikes" tuft="5.5" turn="-12"/>
    <head x="-34" y="28" size="46" eyes="scrunched" mouth="guffaw" turn="-14"/>
    <part name="horn" x="48" y="10" size="16" color="#ffffff" turn="36"/>
    <part name="horn" x="30" y="7" size="16" color="#ffffff" flip="true" turn="-6"/>
    <oval x="33" y="35" width="50" height="46" color="#7fd4ff" coat="wool" tuft="8"/>
    <head x="34" y="29" size="46" eyes="laughing" mouth="buck" turn="14" wears="red-nose cheeks"/>
    <part name="drop" x="68" y="28" size="10" color="#dcf4ff" turn="240"/>
    <part name="drop" x="68" y="44" size="8" color="#dcf4ff" turn="290"/>
  </creature>
  <creature id="peekaboo">
    <part name="horn" x="26" y="12" size="24" color="#ffd23f" turn="24" pair="true"/>
    <limb d="M20 84Q38 94 48 86" color="#2fd0c0" end="sole" width="10" coat="shag" pair="true"/>
    <path d="M0 12Q44 12 44 54Q46 92 0 92T-44 54Q-44 12 0 12z" color="#2fd0c0" coat="shag" tuft="8.5">
      <oval x="0" y="14" width="14" height="20" color="#9a62e0" edge="false" coat="shag" tuft="5"/>
    </path>
    <head x="0" y="42" size="54" mouth="buck"/>
    <head x="-19" y="38" size="30" eyes="ball"/>
    <head x="19" y="38" size="30" eyes="ball" flip="true"/>
    <path d="M-40 72Q-72 66-46 46" color="#9a62e0" brush="11 10" coat="shag" tuft="6.5"/>
    <path d="M40 72Q72 66 46 46" color="#ffd23f" brush="11 10" coat="shag" tuft="6.5"/>
    <path d="M-40 36Q-32 22-14 22M-40 44Q-30 54-12 51M-42 48Q-34 60-22 59M-44 38L-44 24" color="#d8bcff" brush="8 7"/>
    <oval x="-42" y="43" width="17" height="22" color="#d8bcff"/>
    <path d="M40 36Q32 22 12 27M40 41Q28 36 9 36M40 44Q28 46 10 46M42 48Q34 57 18 55" color="#fff08a" brush="8 7"/>
    <oval x="42" y="43" width="17" height="22" color="#fff08a"/>
    <part name="sparkle" x="-66" y="20" size="16" color="#ffffff"/>
    <part name="sparkle" x="66" y="20" size="16" color="#ffffff"/>
  </creature>
</figures>
