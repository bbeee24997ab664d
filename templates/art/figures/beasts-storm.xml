<!-- Monsters of the Storm school, on a stage about 130 by 100 with x = 0 in the middle. -->
<figures shade="0.14" pen="0.78">
  <creature id="drumming-kraken">
    <!-- Arms, from the back to the front -->
    <path d="M12 66C30 80 50 78 56 64C59 55 50 52 49 59" color="#d6477a" brush="12 9 6 2" pair="true"/>
    <path d="M6 72C10 84 12 90 14 96" color="#d6477a" brush="11 9" pair="true"/>
    <part name="bolt" x="54" y="25" size="32" turn="14"/>
    <part name="bolt" x="-54" y="25" size="32" turn="-14" flip="true"/>
    <path d="M14 62C32 70 44 62 43 50C42 40 44 33 51 34C58 36 56 44 50 42" color="#ff6f91" brush="13 10 7.5 6 3" pair="true" depth="2">
      <oval x="30" y="65" width="4.4" height="3.4" color="#ffd9c9" edge="false" turn="-10"/>
      <oval x="39" y="61" width="4" height="3.2" color="#ffd9c9" edge="false" turn="-45"/>
      <oval x="43.6" y="53" width="3" height="3.6" color="#ffd9c9" edge="false"/>
    </path>
    <path d="M12 68C18 84 32 92 40 84C44 79 39 74 35 78" color="#ff6f91" brush="13 10 6 2.4" pair="true" depth="2">
      <oval x="17" y="83" width="4.4" height="3.4" color="#ffd9c9" edge="false" turn="50"/>
      <oval x="24" y="89" width="4" height="3.2" color="#ffd9c9" edge="false" turn="30"/>
    </path>
    <path d="M-22 64C-20 56-30 48-30 34C-30 16-16 6 1 6S31 16 31 34C31 48 21 56 22 64Q20 77 9 78Q4 80 0 78Q-4 80-9 78Q-20 77-22 64z" color="#ff6f91" depth="4.5">
      <oval x="-16" y="18" width="14" height="6" color="#ffffff" edge="false" alpha="0.45" turn="-38"/>
      <oval x="16" y="16" width="7" height="5.4" color="#d6477a" edge="false" turn="30"/>
      <oval x="24" y="25" width="4.6" height="4" color="#d6477a" edge="false"/>
      <oval x="8" y="12" width="3.6" height="3" color="#d6477a" edge="false"/>
      <oval x="19" y="55" width="8" height="5" color="#ffb0b8" edge="false" pair="true"/>
      <path d="M-1 16H6L2 23H6L-3 34-1 26H-5z" color="#ffdc45" edge="false"/>
    </path>
    <eyes x="0" y="44" size="15" apart="25" mood="keen" color="#22b5c9"/>
    <path d="M-11 56Q0 60 12 55C11 72-9 73-11 56z" color="#6b1631">
      <oval x="1" y="69" width="14" height="10" color="#ff7f96" edge="false"/>
      <path d="M-8 55L-5.6 62-3 57zM4 57L6.6 61.6 9 55z" color="#ffffff" edge="false"/>
    </path>
    <!-- The sea -->
    <path d="M-54 96Q-52 88-42 90Q-36 94-28 89Q-20 94-10 87Q0 92 10 87Q20 94 28 89Q36 94 42 90Q52 88 54 96Q44 103 0 103T-54 96z" color="#38b6dc" depth="2">
      <line d="M-34 97Q-26 99-20 96M-8 95Q0 99 9 94M20 96Q26 99 34 97" color="#ffffff" width="1.2"/>
    </path>
    <oval x="49" y="92" width="15" height="7" color="#ffffff" coat="wool" tuft="5" pair="true"/>
    <part name="drop" x="61" y="83" size="7" color="#38b6dc" turn="40" pair="true"/>
  </creature>
  <creature id="leaping-shark">
    <part name="bolt" x="40" y="20" size="42" turn="24"/>
    <part name="drop" x="36" y="92" size="8" color="#5fd6e8" turn="-20"/>
    <part name="drop" x="46" y="95" size="6" color="#5fd6e8" turn="-50"/>
    <part name="drop" x="-6" y="92" size="7" color="#5fd6e8" turn="30"/>
    <!-- Fins -->
    <path d="M-4 22Q4 6 22 2Q16 16 22 36z" color="#2a72b8" depth="2.5"/>
    <path d="M-28 64Q-36 76-34 88Q-20 82-12 68z" color="#2a72b8"/>
    <path d="M-62 34C-54 20-30 14-10 18C16 23 28 48 44 59Q52 44 67 42Q60 54 57 65Q63 73 63 85Q51 82 44 73C30 80 14 82-4 80C-28 80-50 74-54 52Q-64 44-62 34z" color="#3f9fdc" depth="4">
      <path d="M-66 38Q-40 46-18 42C-4 42 0 56 10 62Q26 72 46 70L40 90H-66z" color="#f2faff" edge="false"/>
      <path d="M46 56Q52 64 46 74L70 92V36z" color="#2a72b8" edge="false"/>
      <path d="M4 22L14 36 8 38 24 52 19 53 36 64 27 50 31 48 18 35 23 32 14 22z" color="#ffdc45" edge="false"/>
      <oval x="-46" y="26" width="14" height="4" color="#ffffff" edge="false" alpha="0.45" turn="-22"/>
      <oval x="-7" y="50" width="7" height="4.6" color="#ffb3c4" edge="false"/>
      <line d="M0 42Q4 47 3 52M5 44Q8 48 8 53"/>
    </path>
    <path d="M-50 49Q-32 54-14 46C-14 60-22 68-33 67Q-45 64-50 49z" color="#6b1631">
      <oval x="-28" y="67" width="20" height="12" color="#ff7f96" edge="false"/>
      <path d="M-51 47L-46 56-43 51-39 58-35 52-31 58-27 51-23 56-20 49-16 53-14 44z" color="#ffffff"/>
    </path>
    <line d="M-17 44Q-13 44-11.6 47.6M-55 34L-52 35"/>
    <path d="M2 62C4 74 12 84 26 86Q21 76 18 66" color="#3f9fdc" depth="2.5" open="true"/>
    <eyes x="-32" y="33" size="14" apart="18" mood="keen" color="#ffb02e" gaze-x="-1.5" gaze-y="0.5" far="0.8"/>
    <part name="bolt" x="-57" y="78" size="21" turn="20"/>
    <part name="sparkle" x="-46" y="10" size="10" color="#ffdc45"/>
    <part name="drop" x="58" y="36" size="7" color="#5fd6e8" turn="30"/>
  </creature>
  <creature id="rain-whale">
    <!-- Rain and a bolt from its cloud -->
    <part name="bolt" x="6" y="97" size="20" turn="8"/>
    <part name="drop" x="-34" y="101" size="8" color="#7fe0ff" turn="12"/>
    <part name="drop" x="-15" y="103" size="7" color="#7fe0ff" turn="12"/>
    <part name="drop" x="26" y="101" size="8" color="#7fe0ff" turn="12"/>
    <part name="drop" x="42" y="94" size="7" color="#7fe0ff" turn="12"/>
    <!-- Its spout is a cloud too -->
    <path d="M-20 26Q-20 16-26 10H-10Q-16 16-16 26z" color="#7fe0ff"/>
    <oval x="-18" y="7" width="30" height="10" color="#f6f0ff" coat="wool" tuft="8"/>
    <part name="drop" x="-39" y="15" size="6" color="#7fe0ff" turn="40"/>
    <part name="drop" x="3" y="14" size="6" color="#7fe0ff" turn="-40"/>
    <path d="M-58 52C-60 32-40 22-18 22C8 22 18 40 30 47C40 52 46 44 45 36C36 34 30 26 32 15Q44 15 49 25Q55 16 67 19C66 30 61 35 55 38C57 62 40 82-6 82C-38 82-56 72-58 52z" color="#4f7fe0" depth="4.5">
      <path d="M-62 54Q-40 62-14 56C0 58 8 70 34 72L20 90H-62z" color="#dff1ff"/>
      <line d="M-50 64Q-46 72-38 78M-8 64Q-4 74 2 80M2 66Q6 74 13 78" color="#8fb4e6"/>
      <oval x="-43" y="33" width="15" height="5" color="#ffffff" edge="false" alpha="0.4" turn="-32"/>
      <oval x="-6" y="51" width="8" height="5" color="#ffa6cc" edge="false"/>
      <oval x="6" y="36" width="5" height="4" color="#9fc0ff" edge="false"/>
      <oval x="13" y="43" width="3.6" height="3" color="#9fc0ff" edge="false"/>
      <oval x="4" y="43" width="2.6" height="2.4" color="#9fc0ff" edge="false"/>
    </path>
    <path d="M-44 58Q-28 61-13 55.6C-14 74-40 76-44 58z" color="#6b1631">
      <oval x="-27" y="71" width="18" height="11" color="#ff7f96" edge="false"/>
    </path>
    <line d="M-15 53.6Q-11 54-10 57"/>
    <eyes x="-28" y="44" size="14" apart="24" mood="open" color="#23c2c9" gaze-x="-1" far="0.85"/>
    <path d="M12 53C20 53 28 61 31 72C19 73 8 68 4 59" color="#3a62c8" depth="2.5" open="true"/>
    <oval x="42" y="77" width="28" height="14" color="#d5c8f5" coat="wool" tuft="10"/>
    <oval x="-50" y="78" width="22" height="12" color="#d5c8f5" coat="wool" tuft="9"/>
    <path d="M-54 82Q-46 76-34 81Q-16 85 0 81Q20 72 38 80Q46 88 24 89Q-50 94-54 82z" color="#f6f0ff" coat="wool" tuft="14" depth="2.5"/>
  </creature>
  <creature id="coiled-serpent">
    <!-- Coils, and a tail that sparks -->
    <part name="bolt" x="55" y="33" size="34" turn="4"/>
    <path d="M20 88C44 92 54 74 51 48" color="#1c9a92" brush="15 11 3.6" depth="2">
      <path d="M38 76L56 82 57 77 40 71zM44 62H60V58H44z" color="#ffdc45" edge="false"/>
    </path>
    <path d="M-38 86C-38 74-20 72 0 72S40 74 40 86C40 97 20 100 0 100S-38 97-38 86z" color="#35cfae" depth="4">
      <path d="M-42 84L-32 91-25 86-17 95-8 89 1 97 10 89 19 95 26 86 33 90 42 82V88L33 95 27 91 19 100 10 94 1 102-8 94-17 100-25 91-32 96-42 89z" color="#ffdc45" edge="false"/>
    </path>
    <path d="M-28 72C-28 62-12 60 2 60S32 62 32 72C32 82 16 85 2 85S-28 82-28 72z" color="#35cfae" depth="3.5">
      <path d="M8 79L14 73 20 77 25 69 33 72V77L27 74 21 82 15 78 10 84z" color="#ffdc45" edge="false"/>
    </path>
    <path d="M12 66Q-4 69-2 60C2 52 10 46 6 34L-16 38C-8 48-22 54-22 64C-22 74-8 78 8 76" color="#35cfae" open="true">
      <path d="M-20 38L-4 42C0 52-14 56-13 65Q-12 73 2 79L-30 80z" color="#fff2b8" edge="false"/>
      <line d="M-15 49L-5 52M-21 56L-10 59M-23 65L-13 65M-19 73L-10 70" color="#d9a04a"/>
    </path>
    <group x="-10" y="29" turn="-8" scale="1.08">
      <path d="M14-12L30-22 26-12 38-10 28-3 36 5 24 6 27 15 12 10z" color="#ffdc45" depth="1.5"/>
      <path d="M-14-12L-27-21-24-11-34-8-25-2-31 6-16 7z" color="#ffdc45" depth="1.5"/>
      <path d="M-7-17L-6-27-1-22 5-30 6-22 13-25 9-15z" color="#ffdc45"/>
      <path d="M0-20C14-20 21-10 22 0C24 13 12 20-2 20S-27 14-24 2C-21-6-16-20 0-20z" color="#35cfae" depth="3">
        <path d="M-28 5L-19 7.4Q-3 15 14 7L24 9V24H-28z" color="#fff2b8" edge="false"/>
        <oval x="17" y="2" width="7" height="4.4" color="#ffa9b4" edge="false"/>
        <oval x="-8" y="-17" width="9" height="2.6" color="#ffffff" edge="false" alpha="0.4" turn="-12"/>
      </path>
      <eyes x="-2" y="-5" size="13" apart="19" mood="open" color="#9a4fe0" gaze-x="-1.5" gaze-y="0.5" far="0.88"/>
      <path d="M-6 11Q-7 20-16 21L-23 19-20 23.4-23 28-15 24.6Q-2 24-1 11z" color="#ff5f86"/>
      <path d="M5 10.6L7.6 16 10 9zM-16 9L-13.6 15-11 10.6z" color="#ffffff"/>
      <line d="M-19 7.4Q-3 15 14 7M12.4 5.4Q15 6 15.6 8.4"/>
      <line d="M-8 4.6L-7 5.4M-1 5.4L0 4.6"/>
    </group>
    <part name="bolt" x="-52" y="62" size="24" turn="-20" flip="true"/>
    <part name="sparkle" x="-54" y="34" size="9" color="#ffdc45"/>
    <part name="sparkle" x="34" y="50" size="8" color="#ffffff"/>
  </creature>
</figures>
