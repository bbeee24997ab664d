<!-- Monsters of the Life school, on a stage about 130 by 100 with x = 0 in the middle. -->
<figures shade="0.14" pen="0.78">
  <creature id="prancing-stag">
    <!-- Legs, tail and body -->
    <path d="M24 70Q26 80 30 85Q27 92 25 98H32Q34 90 37 84L37 68z" color="#a05e30">
      <path d="M24 93H40V100H24z" color="#4a2c2a" edge="false"/>
    </path>
    <path d="M-10 64Q-20 64-28 67Q-33 69-32 75L-29 85-23 83-25 74Q-16 77-6 76z" color="#a05e30">
      <path d="M-34 79H-20V86H-34z" color="#4a2c2a" edge="false"/>
    </path>
    <path d="M42 58Q46 48 55 48Q56 60 46 65z" color="#fff1cf" depth="1.5"/>
    <path d="M-18 44L2 42Q4 54 14 55C28 52 46 53 47 67Q47 75 45 79Q47 83 51 85Q50 92 51 99H44Q45 93 44 89Q34 85 31 78Q16 83 3 79Q-1 88-2 99H-9Q-7 88-9 78Q-20 66-18 44z" color="#cf8443" depth="3.5">
      <path d="M-22 48H-8Q-3 62-9 76L-22 72z" color="#fff1cf" edge="false"/>
      <path d="M-12 94H4V102H-12zM40 94H56V102H40z" color="#4a2c2a" edge="false"/>
      <oval x="16" y="61" width="4.4" height="3.4" color="#fff1cf" edge="false"/>
      <oval x="26" y="59" width="4.4" height="3.4" color="#fff1cf" edge="false"/>
      <oval x="35" y="61" width="4.4" height="3.4" color="#fff1cf" edge="false"/>
      <oval x="22" y="66" width="3.4" height="2.8" color="#fff1cf" edge="false"/>
      <oval x="31" y="66" width="3" height="2.4" color="#fff1cf" edge="false"/>
      <line d="M31 78Q28 74 29 70"/>
    </path>
    <part name="leaf" x="-17" y="60" size="10" color="#7fd34a" turn="50"/>
    <part name="leaf" x="3" y="57" size="10" color="#7fd34a" turn="-45"/>
    <part name="bloom" x="-7" y="62" size="11" color="#ff9ec8"/>
    <group x="-11" y="39" turn="-5">
      <!-- Antlers in flower -->
      <path d="M5-13Q6-22 10-27Q7-32 8-37Q12-36 14-29L20-31Q19-37 22-40Q25-37 25-32Q32-33 37-38Q38-29 26-26L33-23Q28-19 19-24Q12-21 11-12z" color="#f3dcae" pair="true" depth="1.2"/>
      <path d="M13-8Q24-18 35-12Q30 1 15 0z" color="#cf8443" pair="true" depth="1.5">
        <path d="M18-5Q24-12 30-10Q26-3 18-3z" color="#ffc4c0" edge="false"/>
      </path>
      <path d="M0-17C12-17 18-9 18 0C18 8 12 11 9 15Q5 20-2 20T-12 15C-15 11-18 8-18 0C-18-9-12-17 0-17z" color="#cf8443" depth="2.5">
        <oval x="-2" y="14" width="23" height="16" color="#fff1cf" edge="false"/>
        <oval x="13" y="7" width="7" height="4.6" color="#ff6f8e" edge="false" alpha="0.5"/>
        <path d="M-1-15L2-11-1-6-4-11z" color="#fff1cf" edge="false"/>
      </path>
      <eyes x="-1" y="-1" size="11.5" apart="17" mood="open" color="#5a3418" gaze-x="-1" gaze-y="0.5" far="0.9"/>
      <path d="M-6.4 8.4Q-2 6.6 2.4 8.4Q1 12-2 12.4Q-5 12-6.4 8.4z" color="#4a2c2a"/>
      <path d="M-6 14.4Q-2 15.4 4 13.6C2 19.6-4 19.6-6 14.4z" color="#6b1631">
        <oval x="-1" y="18" width="6" height="3.6" color="#ff7f96" edge="false"/>
      </path>
      <part name="bloom" x="37" y="-36" size="12" color="#ff9ec8"/>
      <part name="bloom" x="-38" y="-34" size="12" color="#ff9ec8" turn="20"/>
      <part name="bloom" x="9" y="-34" size="9" color="#ffffff"/>
      <part name="bloom" x="-22" y="-37" size="9" color="#ffffff" turn="30"/>
    </group>
    <part name="leaf" x="-50" y="94" size="14" color="#7fd34a" turn="40"/>
    <part name="bloom" x="-42" y="92" size="14" color="#ff9ec8"/>
    <part name="bloom" x="18" y="94" size="11" color="#ffffff"/>
    <part name="butterfly" x="46" y="28" size="17" color="#ffd23f" turn="20"/>
    <part name="leaf" x="-50" y="52" size="9" color="#ff9ec8" turn="-30"/>
  </creature>
  <creature id="apple-turtle">
    <!-- The tree on its back -->
    <path d="M6 54Q14 44 12 30L4 22 8 20 16 27 24 19 27 22 21 31Q20 44 30 54z" color="#7a4a2a" depth="2"/>
    <path d="M-10 20C-12 6 6 1 18 2C34 0 52 8 50 22C46 32 32 28 20 26C8 30-6 30-10 20z" color="#2f9e4f" coat="wool" tuft="10">
      <oval x="12" y="7" width="40" height="18" color="#b5e655" edge="false" alpha="0.4"/>
    </path>
    <part name="pippin" x="2" y="19" size="12" turn="-10"/>
    <part name="pippin" x="22" y="12" size="12"/>
    <part name="pippin" x="39" y="21" size="12" turn="12"/>
    <!-- Legs, shell and head -->
    <path d="M-18 78Q-26 86-26 95Q-18 99-10 96L-4 82zM22 82Q19 90 21 96Q29 99 36 96L36 80z" color="#86ad42" depth="2"/>
    <path d="M50 76Q58 78 64 72Q62 84 48 84z" color="#b4d45a"/>
    <path d="M-38 58C-34 76-22 84-8 82L-8 66Q-20 66-22 54z" color="#b4d45a" depth="3"/>
    <path d="M-18 80C-19 54 0 45 18 45S55 54 54 80z" color="#b8733a" depth="4.5">
      <path d="M6 58L18 54 30 58 30 69 18 73 6 69zM-14 70L-6 58 1 60 1 70-6 75zM35 60L42 58 50 70 42 75 35 70z" color="#dda05a"/>
      <path d="M-6 40H44V52Q39 56 35 52Q29 57 24 52Q18 56 12 52Q6 57 2 52Q-3 56-6 52z" color="#58b947"/>
    </path>
    <path d="M-20 73Q18 81 56 73Q60 79 54 82Q18 91-18 82Q-24 78-20 73z" color="#f3d48e" depth="2">
      <line d="M-4 76V85M12 77V87M28 77V86M43 75V84" color="#a8743a"/>
    </path>
    <path d="M-5 85Q-9 92-8 99Q2 102 12 99Q13 92 10 86z" color="#b4d45a" depth="2.5">
      <line d="M-3 100V96.6M2 101V97"/>
    </path>
    <path d="M38 85Q38 92 41 98Q50 100 56 96Q55 88 51 83z" color="#b4d45a" depth="2.5">
      <line d="M45 99V95.6M50 98V95"/>
    </path>
    <group x="-38" y="50" turn="-8">
      <path d="M0-20C13-20 21-11 21 1C21 13 11 19-2 19S-24 13-23 3Q-22-2-19-5C-17-14-10-20 0-20z" color="#b4d45a" depth="3">
        <oval x="14" y="6" width="8" height="5" color="#ffa48f" edge="false"/>
      </path>
      <eyes x="-2" y="-4" size="12.5" apart="17" mood="glad" color="#8a4a22" gaze-x="1.5" gaze-y="-1" far="0.88"/>
      <path d="M-14 8Q-3 12 9 7C6 18-10 18-14 8z" color="#6b1631">
        <oval x="-2" y="16" width="11" height="6" color="#ff7f96" edge="false"/>
      </path>
      <line d="M-9 4.4L-8.4 5M-4 5L-3.4 4.4"/>
      <part name="bloom" x="4" y="-22" size="13" color="#ffffff" turn="10"/>
    </group>
    <part name="butterfly" x="-42" y="12" size="14" color="#ff9ec8" turn="-18"/>
    <part name="pippin" x="-44" y="92" size="13" turn="-15"/>
  </creature>
  <creature id="waving-frog">
    <!-- Lily pad and cape -->
    <path d="M-62 92C-60 82 60 82 62 92C60 104-60 104-62 92z" color="#3fb8d8"/>
    <path d="M-52 90C-46 80 46 80 52 90C48 101-48 101-52 90z" color="#1f8f58" depth="1.5"/>
    <path d="M-18 46C-30 52-38 62-44 78Q0 88 46 74C40 60 30 52 18 46z" color="#d63a5c" depth="4"/>
    <!-- Legs and body -->
    <path d="M14 84C16 68 32 60 38 68C42 76 34 84 29 88L42 87Q46 90 41 91Q45 95 39 95Q38 98 33 96L16 92z" color="#5fb83e" pair="true" depth="2.5"/>
    <path d="M-18 48C-26 62-24 90 0 91S26 62 18 48z" color="#9be04f" depth="3.5">
      <oval x="0" y="74" width="28" height="31" color="#f6f7bd"/>
      <oval x="0" y="56" width="44" height="12" color="#2a1046" edge="false" alpha="0.2"/>
    </path>
    <path d="M-17 58C-26 64-22 76-14 85L-19 89Q-20 93-14 91Q-13 96-9 92Q-3 94-4 90L-8 84Q-14 74-11 66" color="#9be04f" depth="1.5" open="true"/>
    <path d="M18 58Q33 58 39 47L35 41C31 36 37 33 39 38L42 41 43 35C42 29 49 29 47 35L47 41 51 38C55 34 59 40 53 42L47 49Q40 66 20 66" color="#9be04f" depth="1.5" open="true"/>
    <group x="-1" y="36" turn="-6">
      <path d="M-28-4C-32-16-26-25-17-25Q-8-25-6-16H6Q8-25 17-25C26-25 32-16 28-4C38 6 30 22 0 22S-38 6-28-4z" color="#9be04f" depth="3.5">
        <path d="M-34 9Q-26 8-20 5Q0 11 20 5Q26 8 34 9V26H-34z" color="#f6f7bd" edge="false"/>
        <oval x="26" y="0" width="8" height="5" color="#ffa48f" edge="false" pair="true"/>
      </path>
      <eyes x="0" y="-11" size="14.5" apart="34" mood="open" color="#e0a020" gaze-x="1.5" wink="true"/>
      <path d="M-20 5Q0 11 20 5C14 22-14 22-20 5z" color="#6b1631">
        <oval x="2" y="18" width="18" height="10" color="#ff7f96" edge="false"/>
      </path>
      <line d="M-22.4 6.4Q-22 4-19 3.6M22.4 6.4Q22 4 19 3.6M-3.6 1L-3 2M3.6 1L3 2"/>
      <part name="coronet" x="0" y="-23" size="23" color="#f7c13e" trim="#d63a5c" turn="2"/>
    </group>
    <path d="M0 61L-8 57V66zM0 61L8 57V66z" color="#f7c13e"/>
    <oval x="0" y="61.5" width="4.4" height="4.4" color="#d63a5c"/>
    <part name="bloom" x="-52" y="82" size="18" color="#ff9ec8"/>
    <part name="leaf" x="-50" y="40" size="13" color="#b5e655" turn="-50"/>
    <part name="sparkle" x="52" y="18" size="11" color="#ffdc45"/>
    <part name="sparkle" x="-44" y="16" size="8" color="#ffffff"/>
  </creature>
  <creature id="rearing-unicorn">
    <!-- Tail -->
    <path d="M32 62C46 44 66 54 62 72C60 82 60 86 66 90C52 96 42 86 45 74Q46 64 35 69z" color="#a070f0" depth="2">
      <path d="M30 64C50 52 54 66 52 76Q52 88 62 94L30 94z" color="#43c8e8" edge="false"/>
      <path d="M30 66C46 58 49 68 47 78Q48 88 54 96L30 94z" color="#ffc23d" edge="false"/>
      <path d="M32 60C46 48 62 56 59 70Q56 82 66 90L72 50 40 42z" color="#ff5f7e" edge="false"/>
    </path>
    <!-- Legs and body -->
    <path d="M12 76Q15 84 19 88Q15 93 13 98H23Q25 92 29 87L28 72z" color="#ddd0f0">
      <path d="M10 93H28V100H10z" color="#f7c13e"/>
    </path>
    <path d="M-14 55Q-24 53-33 55Q-39 56-41 62L-45 70-36 74Q-35 68-32 65Q-22 68-12 68z" color="#ddd0f0">
      <path d="M-46 64L-32 68-35 76-48 73z" color="#f7c13e"/>
    </path>
    <path d="M-18 38L2 30Q6 50 18 54C32 54 42 62 40 75Q39 80 39 82Q42 85 44 88L46 99H35Q36 94 35 91Q26 88 23 81Q8 84-4 77Q-12 77-18 76Q-18 81-15 86L-24 90Q-29 80-28 73Q-26 66-17 64Q-21 54-18 38z" color="#fffaff" depth="3.5">
      <path d="M32 94H48V102H32zM-30 86L-14 80-10 90-26 94z" color="#f7c13e"/>
      <line d="M23 81Q20 76 22 70"/>
      <oval x="-12" y="47" width="28" height="12" color="#2a1046" edge="false" alpha="0.15"/>
    </path>
    <!-- Mane -->
    <path d="M-10 8C8 2 20 14 20 28C20 38 24 44 31 46Q27 51 21 50Q22 55 26 58C10 61 1 52 0 40z" color="#ff5f7e" depth="2">
      <path d="M-6 12C10 12 15 22 15 32Q15 46 28 56L0 66z" color="#ffc23d" edge="false"/>
      <path d="M-6 17C6 18 10 26 10 35Q10 50 22 60L-4 62z" color="#43c8e8" edge="false"/>
      <path d="M-6 24C2 26 5 32 5 38Q5 52 14 62L-6 60z" color="#a070f0" edge="false"/>
    </path>
    <group x="-17" y="29" turn="-6">
      <path d="M6-15Q9-26 17-27Q20-18 15-9z" color="#fffaff" depth="1">
        <path d="M10-15Q12-21 15.6-23Q17-17 14-12z" color="#ffb8d4" edge="false"/>
      </path>
      <path d="M-15-5C-14-15-6-19 2-18C13-17 19-9 18 1C17 11 9 16 0 18C-8 23-24 24-28 14C-31 5-22 1-15-5z" color="#fffaff" depth="2.5">
        <path d="M-22 0Q-8 4-6 22L-34 26z" color="#ffd3e2" edge="false"/>
        <oval x="9" y="8" width="8" height="5" color="#ff6f8e" edge="false" alpha="0.45"/>
      </path>
      <eyes x="-2" y="-2" size="12" apart="15.5" mood="open" color="#9a4fe0" gaze-x="-1.5" far="0.75"/>
      <path d="M-20 15Q-11 16-4 11C-6 20-16 21-20 15z" color="#6b1631">
        <oval x="-11" y="19" width="8" height="5" color="#ff7f96" edge="false"/>
      </path>
      <line d="M-24 8L-23 10M-16 8L-16.6 10"/>
      <path d="M-10-15L-19-39-2-18z" color="#f7c13e" depth="1">
        <line d="M-12-20L-5-22M-14-26L-9-27M-16-31L-13-32" color="#a8651a"/>
      </path>
      <path d="M-4-19C4-25 14-18 13-8Q10-12 6-12Q0-12-4-19z" color="#ff5f7e">
        <path d="M-4-19Q6-19 12-9L0-10z" color="#ffc23d" edge="false"/>
      </path>
    </group>
    <part name="sparkle" x="-48" y="2" size="12" color="#ffdc45"/>
    <part name="sparkle" x="-56" y="22" size="8" color="#ffffff"/>
    <part name="bloom" x="-44" y="92" size="13" color="#ff9ec8"/>
    <part name="leaf" x="-4" y="94" size="13" color="#b5e655" turn="30"/>
    <part name="bloom" x="3" y="93" size="11" color="#ffffff"/>
    <part name="sparkle" x="44" y="24" size="11" color="#ffffff"/>
  </creature>
  <creature id="masked-hamster">
    <!-- Its sack -->
    <path d="M-20 58L-32 50C-44 36-64 50-62 68C-60 86-34 88-30 70L-20 64z" color="#c9a878" depth="4">
      <path d="M-55 64L-45 62-43 72-53 74z" color="#8fb0d8"/>
      <line d="M-33 56L-42 53M-33 61L-40 61" color="#8a6a3e"/>
    </path>
    <path d="M-26 88Q-38 84-40 92Q-36 98-20 96z" color="#ffb0b8"/>
    <path d="M-20 48C-30 62-32 92-12 96H10C32 92 32 62 20 48z" color="#eea552" depth="4">
      <oval x="1" y="78" width="34" height="34" color="#fff1cf" edge="false"/>
    </path>
    <path d="M6 92Q20 88 23 96Q18 101 6 99z" color="#ffb0b8">
      <line d="M18 99L17 96M14 100L13.6 97"/>
    </path>
    <path d="M-22 66Q-16 76-8 72Q-3 68-8 65L-14 63" color="#eea552" open="true"/>
    <group x="-2" y="37" turn="-7">
      <oval x="19" y="-20" width="17" height="17" color="#eea552" pair="true">
        <oval x="19" y="-20" width="10" height="10" color="#ffb0b8" edge="false"/>
      </oval>
      <path d="M0-23C14-23 22-15 24-4C36 2 34 22 16 23Q0 26-16 23C-34 22-36 2-24-4C-22-15-14-23 0-23z" color="#eea552" depth="3">
        <path d="M-36 8Q-20 0-8 6L0 0 8 6Q20 0 36 8V28H-36z" color="#fff1cf" edge="false"/>
        <path d="M-26-12Q-12-17 0-10Q12-17 26-12V0Q12 7 0-1Q-12 7-26 0z" color="#4a3f6e"/>
        <oval x="21" y="12" width="10" height="6" color="#ff6f8e" edge="false" alpha="0.5" pair="true"/>
      </path>
      <eyes x="0" y="-5.5" size="12" apart="22" mood="open" color="#8a4a22" gaze-x="2" gaze-y="0.5"/>
      <path d="M-7 11H7C6 21-6 21-7 11z" color="#6b1631">
        <path d="M-3.2 10H3.2V16H-3.2z" color="#ffffff"/>
      </path>
      <line d="M0 7V11M-10 9Q-6 13 0 11Q6 13 10 9"/>
      <path d="M-3.4 4.6H3.4L0 8.4z" color="#f0708a"/>
    </group>
    <!-- The loot -->
    <path d="M20 62Q32 72 42 66L44 72Q32 82 22 74" color="#eea552" depth="1.5" open="true"/>
    <path d="M34 50H60L56 68H38z" color="#7fd0e8" depth="2">
      <line d="M41 52L43 68M47 52V68M53 52L51 68" color="#2f8fb0"/>
    </path>
    <path d="M32 51Q29 44 37 42Q37 35 44 35Q47 30 50 35Q57 35 57 42Q65 44 62 51Q47 57 32 51z" color="#fff0f5" depth="2">
      <line d="M37 42Q46 46 54 42" color="#f090b8"/>
    </path>
    <oval x="47" y="30" width="7" height="7" color="#e8333f"/>
    <oval x="44" y="69" width="10" height="7" color="#ffb0b8"/>
    <oval x="38" y="92" width="4" height="3.4" color="#c97f34"/>
    <oval x="47" y="96" width="3" height="2.6" color="#c97f34"/>
    <oval x="52" y="86" width="3.4" height="3" color="#c97f34"/>
    <part name="sparkle" x="58" y="20" size="9" color="#ffdc45"/>
  </creature>
</figures>
