<!-- Tools for tickling, on a stage about 160 by 100 with x = 0 in the middle. -->
<figures shade="0.12">
  <creature id="downy-feather">
    <path d="M-70 40Q-64 24-48 18M-62 46Q-58 34-48 30M40 84Q58 80 66 66" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <path d="M-72 86Q-58 82-44 70" color="#fff3d6" brush="2 5"/>
    <path d="M-50 72Q-58 52-46 36L-40 46Q-42 26-24 16L-22 27Q-12 10 10 10L6 19Q24 6 42 8Q60 8 72-4Q76 16 64 32L54 33 62 39Q56 54 42 62L30 59 36 67Q22 78 4 80L-4 74-2 83Q-30 90-50 72z" color="#ffffff">
      <path d="M34-10H80V60H56Q52 26 34-10z" color="#7fd4ff" edge="false" coat="shag" tuft="9"/>
      <path d="M-36 62L-40 46M-26 70L-4 74M34 36L54 33M30 30L34 16" color="#b8d8f0" brush="0.4 1.4 0.4" edge="false"/>
    </path>
    <path d="M-52 76Q-38 66-26 62" color="#fff3d6" brush="4 3 0.5"/>
    <oval x="-48" y="76" width="16" height="14" color="#dcf4ff" coat="spikes" tuft="3"/>
    <head x="2" y="42" size="52" eyes="doe" mouth="giggle" wears="cheeks" turn="-16"/>
    <part name="plume" x="58" y="86" size="26" color="#ff9ec4" turn="70"/>
    <part name="plume" x="-30" y="10" size="22" color="#fff08a" turn="-60"/>
  </creature>
  <creature id="paintbrush">
    <path d="M-72 86Q-20 104 20 86T62 70" color="#ff5c9e" brush="2 8 9"/>
    <path d="M-66 78Q-20 96 16 79T56 64" color="#ffd23f" brush="2 7 8"/>
    <group x="0" y="44" scale="1" turn="8">
      <path d="M-78 0Q-76-6-60-7Q-30-18-6-13V13Q-30 18-60 7Q-76 6-78 0z" color="#2fd0c0">
        <path d="M-60-3Q-34-12-12-9" color="#ffffff" brush="2" edge="false"/>
      </path>
      <oval x="-66" y="0" width="5" height="5" color="#2a1a40"/>
      <path d="M6-16Q26-34 48-22Q64-12 80-28Q82-12 76 0L70 2 73 7Q64 24 46 27Q22 30 6 16z" color="#fff08a">
        <path d="M56-40H90V40H50Q64 0 56-40z" color="#ff5c9e" edge="false" coat="wool" tuft="8"/>
        <path d="M8-11Q18-20 30-22M8 11Q16 19 26 22M8 0H14" color="#eec088" brush="1 1.4 0.4" edge="false"/>
      </path>
      <path d="M-10-16H8V16H-10z" color="#c0c4d8"/>
      <path d="M-4-15V15M2-15V15" brush="0.6 1.2 0.6" edge="false"/>
      <head x="33" y="-5" size="42" eyes="wink" mouth="buck" wears="cheeks"/>
    </group>
    <part name="splat" x="-40" y="12" size="20" color="#a6e04a"/>
    <part name="splat" x="-8" y="8" size="13" color="#7fd4ff"/>
    <part name="drop" x="74" y="74" size="11" color="#ff5c9e"/>
  </creature>
  <creature id="pom-pom">
    <path d="M62 20Q72 30 72 42M50 84Q60 80 66 72" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false" pair="true"/>
    <path d="M-6 20Q-20-10-34 8T-54 44M6 20Q20-10 34 8T56 50" color="#ffffff" brush="2"/>
    <oval x="-56" y="60" width="24" height="24" color="#ffd23f" coat="spikes" tuft="3"/>
    <head x="-56" y="57" size="22" eyes="laughing" mouth="giggle"/>
    <oval x="57" y="62" width="22" height="22" color="#2fd0c0" coat="spikes" tuft="3"/>
    <head x="57" y="59" size="20" eyes="scrunched" mouth="giggle"/>
    <oval x="0" y="56" width="68" height="68" color="#ff5c9e" coat="spikes" tuft="4.2">
      <oval x="-2" y="54" width="52" height="52" color="#ff9ec4" edge="false" coat="spikes" tuft="4"/>
    </oval>
    <head x="0" y="49" size="56" eyes="round" mouth="buck" wears="cheeks"/>
    <part name="bow-tie" x="0" y="16" size="26" color="#2fd0c0"/>
  </creature>
  <creature id="feather-duster">
    <part name="puff" x="-50" y="24" size="22" color="#fff3d6"/>
    <part name="sparkle" x="-28" y="14" size="13" color="#fff08a"/>
    <group x="4" y="54" scale="1" turn="72">
      <path d="M0 10V72" color="#2fd0c0" brush="8 10">
        <path d="M-6 34L6 30M-6 46L6 42M-6 58L6 54" color="#ffffff" brush="2.6" edge="false"/>
      </path>
      <oval x="0" y="74" width="13" height="12" color="#ffd23f"/>
      <part name="plume" x="-27" y="-16" size="50" color="#ff5c9e" turn="-58" pair="true"/>
      <part name="plume" x="-22" y="-38" size="54" color="#9a62e0" turn="-40" pair="true"/>
      <part name="plume" x="-10" y="-52" size="54" color="#ff5c9e" turn="-22" pair="true"/>
      <part name="plume" x="1" y="-54" size="52" color="#d8bcff" turn="-10"/>
      <path d="M0 16Q-32 2-28-24Q-24-48 0-48T28-24Q32 2 0 16z" color="#ff9ec4" coat="shag" tuft="9"/>
      <path d="M-13 8H13L7 24H-7z" color="#ffd23f"/>
    </group>
    <head x="23" y="41" size="48" eyes="wink" mouth="guffaw" turn="-10" wears="cheeks"/>
    <part name="sparkle" x="-30" y="90" size="14" color="#ffffff"/>
  </creature>
  <creature id="woolly-glove">
    <path d="M-58 30Q-54 16-44 10M-66 30Q-62 12-50 4M42 6Q54 12 58 24M50 2Q62 10 66 22" brush="0.4 2.2 0.4" color="#ffffff" alpha="0.95" edge="false"/>
    <path d="M18 92Q36 100 40 86T58 82" color="#f0483e" brush="2"/>
    <oval x="62" y="80" width="24" height="24" color="#f0483e">
      <path d="M52 74Q62 70 72 78M50 80Q62 76 73 84M53 87Q62 83 69 89" brush="0.6 1.2 0.6" edge="false"/>
    </oval>
    <path d="M-18 46Q-30 34-34 20" color="#f0483e" brush="15 14" coat="wool" tuft="4"/>
    <path d="M-8 40Q-14 24-12 6" color="#ffd23f" brush="15 14" coat="wool" tuft="4"/>
    <path d="M8 40Q14 22 10 6" color="#7fd4ff" brush="15 14" coat="wool" tuft="4"/>
    <path d="M18 46Q32 36 32 18" color="#ff9ec4" brush="14 13" coat="wool" tuft="4"/>
    <path d="M-20 66Q-40 68-50 54" color="#a6e04a" brush="16 14" coat="wool" tuft="4"/>
    <path d="M-27 38Q0 28 28 38Q34 64 20 82H-20Q-34 64-27 38z" color="#2fd0c0" coat="wool" tuft="4.5">
      <path d="M-28 76L-20 71-12 77-4 72 4 77 12 72 20 77 28 71" color="#ffffff" brush="2.4" edge="false"/>
    </path>
    <path d="M-22 82H22V97H-22z" color="#fff3d6" coat="wool" tuft="4"/>
    <path d="M-15 85V95M-8 85V95M0 85V95M8 85V95M15 85V95" brush="0.6 1.2 0.6" edge="false"/>
    <head x="0" y="47" size="46" eyes="googly" mouth="buck" wears="cheeks"/>
  </creature>
  <creature id="peacock-plume">
    <path d="M-78 92Q-50 86-20 66" color="#fff08a" brush="2 3.5"/>
    <path d="M-56 86Q-62 72-56 60M-46 82Q-52 64-44 50M-36 77Q-42 56-32 42M-54 86Q-42 96-28 96M-44 81Q-30 92-14 90M-34 76Q-20 86-4 84" color="#a6e04a" brush="0.5 4 0.5"/>
    <group x="18" y="44" scale="1" turn="60">
      <path d="M0 48Q-42 24-36-14Q-28-42 0-52Q28-42 36-14Q42 24 0 48z" color="#4fbf5a" coat="spikes" tuft="5.5"/>
      <path d="M0-40Q34-16 27 10Q20 32 0 34Q-20 32-27 10Q-34-16 0-40z" color="#ffd23f"/>
    </group>
    <oval x="16" y="45" width="48" height="46" color="#2fd0c0"/>
    <head x="16" y="44" size="44" eyes="one" mouth="giggle" wears="cheeks" turn="-8"/>
    <path d="M8 32L3 26M15 30L14 22M22 31L25 24" brush="1.8 0.4" edge="false"/>
    <part name="sparkle" x="-44" y="20" size="20" color="#ffffff"/>
    <part name="sparkle" x="70" y="80" size="16" color="#fff08a"/>
  </creature>
  <creature id="tickle-machine">
    <limb d="M-28 48Q-52 52-54 34" color="#c0c4d8" end="glove" width="5" size="1.7"/>
    <limb d="M28 66Q46 80 56 70" color="#c0c4d8" end="glove" width="5" size="1.7"/>
    <path d="M28 46L46 46 50 34" color="#c0c4d8" brush="5"/>
    <part name="duster" x="56" y="18" size="44" color="#ff5c9e" trim="#ff9ec4" turn="20"/>
    <path d="M-28 68L-42 76-52 72" color="#c0c4d8" brush="5"/>
    <part name="plume" x="-64" y="70" size="32" color="#ffd23f" turn="-80"/>
    <path d="M-12 26L-16 12" color="#c0c4d8" brush="3"/>
    <oval x="-17" y="9" width="10" height="10" color="#f0483e"/>
    <path d="M8 26V14L4 8H22L18 14V26z" color="#ff9a2e"/>
    <part name="puff" x="24" y="0" size="15" color="#ffffff"/>
    <path d="M-24 22H24Q32 22 32 30V80H-32V30Q-32 22-24 22z" color="#2fd0c0">
      <path d="M-34 68H34V82H-34z" color="#3c4890"/>
    </path>
    <oval x="16" y="74" width="6" height="6" color="#f0483e"/>
    <oval x="0" y="74" width="6" height="6" color="#ffd23f"/>
    <oval x="-16" y="74" width="6" height="6" color="#a6e04a"/>
    <oval x="27" y="28" width="2.5" height="2.5" color="#ffffff" pair="true"/>
    <head x="0" y="40" size="52" eyes="googly" mouth="toothy"/>
    <path d="M-30 82H30Q40 89 30 97H-30Q-40 89-30 82z" color="#2a1a40"/>
    <oval x="25" y="89.5" width="10" height="10" color="#ffd23f" pair="true"/>
    <oval x="8.5" y="89.5" width="10" height="10" color="#ffd23f" pair="true"/>
  </creature>
</figures>
