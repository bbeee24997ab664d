<!-- Monsters of the Ice school, on a stage about 130 by 100 with x = 0 in the middle. -->
<figures shade="0.14" pen="0.78">
  <creature id="snowball-mammoth">
    <part name="crystals" x="58" y="85" size="27"/>
    <path d="M44 50Q56 48 57 60" color="#7c4630" brush="3 2 5"/>
    <path d="M-12 70L-14 95Q-5 99 4 95L6 70zM30 70L31 94Q39 98 46 93L45 66z" color="#7c4630" depth="2"/>
    <path d="M0 32C16 22 44 30 48 54Q50 70 44 80Q20 86-8 80z" color="#a8683f" coat="shag" tuft="7"/>
    <path d="M9 72Q11 84 9 97Q19 102 29 97Q28 84 31 72" color="#a8683f" depth="3" open="true">
      <path d="M11 99Q14 91 17 99Q20 91 23 99Q26 91 28 98z" color="#fff1cf"/>
    </path>
    <path d="M-18 68Q-28 74-33 84Q-29 93-19 94Q-14 86-2 80" color="#a8683f" depth="3" open="true">
      <path d="M-34 84Q-25 83-29 89Q-21 87-24 93L-32 96z" color="#fff1cf"/>
    </path>
    <!-- Head -->
    <path d="M-26 32C-44 24-48 50-32 58z" color="#7c4630" coat="shag" tuft="6"/>
    <path d="M6 28C30 16 38 48 16 60z" color="#a8683f" coat="shag" tuft="6">
      <oval x="19" y="39" width="13" height="19" color="#f0a79a" edge="false" turn="14"/>
    </path>
    <path d="M-10 16C6 16 15 28 15 42C15 58 4 68-10 68S-34 58-34 42C-34 28-26 16-10 16z" color="#c98b58" depth="3.5">
      <oval x="8" y="47" width="9" height="6" color="#ff6f8e" edge="false" alpha="0.45"/>
    </path>
    <path d="M-25 25Q-26 13-16 12L-18 6Q-10 7-7 11L-3 5Q2 10 1 14Q10 16 9 27L3 23 1 28-5 23-9 28-13 22-19 27-20 22z" color="#7c4630" depth="1.5"/>
    <eyes x="-11" y="39" size="12.5" apart="19" mood="glad" color="#3f9be0" gaze-x="-2" gaze-y="-1.5" far="0.85"/>
    <path d="M-13 58Q-4 58 3 53C4 66-10 69-13 58z" color="#6b1631">
      <oval x="-3" y="64" width="10" height="7" color="#ff7f96" edge="false"/>
    </path>
    <path d="M-27 56C-36 72-54 71-59 56" color="#fff1cf" brush="6 5 0.8" depth="1.2"/>
    <path d="M-5 50C-8 62-24 67-38 62C-54 56-59 42-54 27Q-49 24-44 28C-46 38-44 47-35 50Q-24 53-19 47" color="#c98b58" depth="2.5" open="true">
      <line d="M-27 51L-26 56M-34 50L-36 55M-41 46L-45 50M-45 38L-50 39" color="#7c4630"/>
    </path>
    <path d="M7 55C12 68 28 69 33 54" color="#fff1cf" brush="6.5 6 0.8" depth="1.4"/>
    <path d="M2 55Q5 49 12 53" color="#c98b58" open="true"/>
    <oval x="-49" y="16" width="23" height="22" color="#ffffff" depth="3.5">
      <oval x="-45" y="20" width="17" height="14" color="#bfe2f7" edge="false" alpha="0.4"/>
      <line d="M-56 15Q-55 10-50 9" color="#8fc8ee"/>
    </oval>
    <part name="flake" x="40" y="12" size="13"/>
    <part name="flake" x="-58" y="84" size="11"/>
    <part name="sparkle" x="58" y="30" size="9" color="#ffffff"/>
  </creature>
  <creature id="skating-snowman">
    <part name="crystals" x="-55" y="88" size="21"/>
    <path d="M-36 96Q-4 88 44 93Q62 97 40 100Q0 103-36 96z" color="#bfeaff">
      <line d="M-14 97Q14 94 40 96" color="#ffffff"/>
    </path>
    <!-- Scarf, twigs and skates -->
    <path d="M-4 44C-18 36-28 46-44 36L-43 48C-28 56-18 46-4 52z" color="#e8404e" depth="1.5">
      <line d="M-20 40L-19 52M-32 40L-33 52" color="#ffffff" width="2.6"/>
    </path>
    <path d="M-12 59L-28 60-40 57" color="#8a5632" brush="3.4 2.6"/>
    <path d="M-38 54Q-42 47-45 51L-44 54Q-54 53-52 60Q-48 65-39 61z" color="#e8404e" depth="1.2"/>
    <path d="M20 56L36 50 43 39" color="#8a5632" brush="3.4 2.6"/>
    <group x="-14" y="73" turn="74">
      <path d="M-6-4H6L5 12H-5z" color="#f4fbff" depth="2"/>
      <line d="M-8 26H14Q19 25 18 21M-2 22V26M9 22V26" width="1.5"/>
      <path d="M-6 10H6V15Q15 16 14 22H-6z" color="#2f58a8" depth="1.2"/>
    </group>
    <path d="M5 84H16L17 88Q26 89 25 94H5z" color="#2f58a8"/>
    <line d="M3 97H26Q30 96 29 93M9 94V97M21 94V97" width="1.5"/>
    <path d="M2 48C20 46 29 58 27 72C25 84 14 89 1 88C-14 87-22 78-20 66C-19 56-10 49 2 48z" color="#f4fbff" depth="5">
      <path d="M-24 76Q0 88 30 74V92H-24z" color="#8fd0f5" edge="false" alpha="0.35"/>
    </path>
    <oval x="9" y="66" width="4.4" height="4.4" color="#2f3a5e"/>
    <oval x="8" y="75" width="4.4" height="4.4" color="#2f3a5e"/>
    <!-- An icicle for a wand -->
    <path d="M42 52L47 18H55z" color="#b5ebff"/>
    <part name="flake" x="52" y="13" size="22" turn="12"/>
    <path d="M39 43Q33 37 38 35L41 36Q44 30 50 34Q54 41 46 46z" color="#e8404e" depth="1.2"/>
    <path d="M-13 44Q6 54 24 45Q28 50 24 55Q4 63-14 52z" color="#e8404e" depth="2">
      <line d="M-4 48L-6 58M7 50V60M18 48L20 58" color="#ffffff" width="2.6"/>
    </path>
    <group x="5" y="31" turn="9">
      <oval x="0" y="0" width="45" height="39" color="#f4fbff" depth="3.5">
        <oval x="-14" y="6" width="8" height="5.4" color="#ff6f8e" edge="false" alpha="0.45"/>
        <oval x="16" y="5" width="6" height="5" color="#ff6f8e" edge="false" alpha="0.45"/>
      </oval>
      <eyes x="2" y="-2.5" size="11.5" apart="16" mood="glad" color="#3f7fd0" gaze-x="-1.5" far="0.9" flip="true"/>
      <path d="M-8 8Q2 12 12 8C10 19-5 20-8 8z" color="#6b1631">
        <oval x="2" y="17" width="10" height="7" color="#ff7f96" edge="false"/>
      </path>
      <path d="M3 1Q12 1 28 4Q14 8 3 8Q0 4.5 3 1z" color="#ff8a24" depth="1.2">
        <line d="M9 1.4V4M15 4.6V7" width="0.6"/>
      </path>
      <path d="M-20-13C-20-32 2-36 14-26Q20-21 20-13z" color="#2f58a8" depth="2.5">
        <line d="M-18-22L-12-26-7-21-1-26 4-21 10-26 15-21" color="#ffffff" width="1.4"/>
      </path>
      <path d="M-23-16Q0-23 22-16L22-10 19-3 17-11Q0-16-15-11L-18 0-21-9-23-8z" color="#8fdcff" depth="1"/>
      <oval x="-10" y="-32" width="10" height="10" color="#e8404e" coat="wool" tuft="3.5"/>
    </group>
    <part name="flake" x="-42" y="18" size="14"/>
    <part name="flake" x="52" y="68" size="12"/>
    <part name="sparkle" x="61" y="34" size="9" color="#ffffff"/>
  </creature>
  <creature id="polar-bear-king">
    <path d="M-18 44C-36 52-46 76-56 92Q-30 100 0 96Q30 100 52 92C44 74 34 52 18 44z" color="#c42f55" depth="5">
      <path d="M-60 86Q-30 95 0 90Q30 95 56 86V104H-60z" color="#ffffff"/>
      <line d="M-44 92V94M-34 93.6V95.6M42 92V94" width="1.6"/>
    </path>
    <!-- Body -->
    <path d="M-18 46C-30 60-32 78-24 88Q-30 98-20 99H-8Q-3 98-3 92H3Q3 98 8 99H20Q30 98 24 88C32 78 30 60 18 46z" color="#f6fbff" depth="4.5">
      <oval x="0" y="76" width="28" height="25" color="#dcecfa" edge="false"/>
      <line d="M-20 99V95M-14 99V95M20 99V95M14 99V95"/>
    </path>
    <path d="M22 54C34 54 44 62 42 71Q38 81 26 81Q18 78 22 73Q26 70 31 69Q28 66 24 66" color="#f6fbff" depth="2.5" open="true"/>
    <line d="M22 74L26 75M23 78L27 78"/>
    <!-- Sceptre -->
    <path d="M-43 99L-48 32" color="#f7c13e" brush="3.4"/>
    <path d="M-49 4L-39 18-48 35-58 19z" color="#9fe4ff">
      <path d="M-49 4L-46 19-48 35-36 18z" color="#2a6fc4" edge="false" alpha="0.35"/>
      <path d="M-50 9L-55 18-51 19z" color="#ffffff" edge="false"/>
    </path>
    <path d="M-55 30Q-48 35-41 29L-45 38H-50z" color="#f7c13e"/>
    <path d="M-20 54Q-30 58-39 54C-48 48-56 54-53 62Q-50 69-40 69Q-30 71-23 68" color="#f6fbff" depth="2.5" open="true"/>
    <line d="M-53 58H-47M-52 63H-46"/>
    <path d="M-25 46Q0 58 25 46Q30 54 22 59Q0 68-22 59Q-30 54-25 46z" color="#ffffff" coat="wool" tuft="6"/>
    <oval x="0" y="63" width="9" height="9" color="#f7c13e">
      <oval x="0" y="63" width="4.6" height="4.6" color="#3fb0f0"/>
    </oval>
    <group x="0" y="34" turn="4">
      <oval x="19" y="-15" width="13" height="13" color="#f6fbff" pair="true">
        <oval x="19" y="-15" width="6.4" height="6.4" color="#a9c4e6" edge="false"/>
      </oval>
      <path d="M0-20C14-20 22-12 24-2L28 4 25 5 27 10 23 10C19 19 10 22 0 22S-19 19-23 10L-27 10-25 5-28 4-24-2C-22-12-14-20 0-20z" color="#f6fbff" depth="3">
        <oval x="17" y="7" width="8" height="5" color="#ff6f8e" edge="false" alpha="0.35" pair="true"/>
        <oval x="-1" y="10.5" width="24" height="19" color="#fff8e6"/>
      </path>
      <eyes x="-1" y="-4" size="11" apart="21" mood="sly" color="#2f8fe0" gaze-x="-1" gaze-y="0.5"/>
      <path d="M-7 12.6Q-3 14-1 12Q3 14 7 11C5 20-5 20-7 12.6z" color="#6b1631">
        <oval x="0" y="18.4" width="8" height="5" color="#ff7f96" edge="false"/>
      </path>
      <path d="M-5.4 4.4Q-1 2 3.4 4.4Q2.4 9-1 9.6Q-4.4 9-5.4 4.4z" color="#24141f"/>
      <line d="M-1 9V12M6 10L8.4 11.6"/>
      <oval x="-2.6" y="4.8" width="3.4" height="1.3" color="#ffffff" edge="false"/>
      <part name="coronet" x="2" y="-26" size="28" color="#f7c13e" trim="#3fb0f0" turn="7"/>
    </group>
    <part name="flake" x="48" y="24" size="16"/>
    <part name="sparkle" x="57" y="48" size="9" color="#ffffff"/>
    <part name="sparkle" x="-34" y="8" size="8" color="#ffffff"/>
  </creature>
  <creature id="howling-wolf">
    <part name="crystals" x="-42" y="83" size="32"/>
    <!-- Tail and body -->
    <path d="M26 92C48 98 66 84 62 62L58 66Q60 52 50 42Q49 52 43 58L41 53Q36 64 38 70Q36 78 26 78z" color="#6f86c4" depth="3.5">
      <path d="M36 62L44 66 47 61 52 70 55 65 64 73 68 40H40z" color="#f1f8ff" edge="false"/>
    </path>
    <path d="M-17 66L-18 91Q-26 93-24 98H-10L-5 70z" color="#46589a">
      <path d="M-28 89L-18 87-14 90-8 87V100H-28z" color="#f1f8ff" edge="false"/>
    </path>
    <path d="M-14 44L12 38Q22 48 22 56L26 55Q38 72 36 86Q34 98 22 98H0Q-14 72-14 44z" color="#6f86c4" depth="4"/>
    <path d="M30 76C20 68 9 78 14 90Q6 92 8 98H26Q36 95 35 84" color="#6f86c4" depth="2.5" open="true">
      <path d="M4 88L16 89 20 100H4z" color="#f1f8ff" edge="false"/>
    </path>
    <path d="M-8 66L-6 91Q-14 93-12 99H2Q6 84 9 68" color="#6f86c4" depth="2" open="true">
      <path d="M-16 89L-6 86-2 90 6 86V102H-16z" color="#f1f8ff" edge="false"/>
    </path>
    <line d="M-7 99V96M-20 98V95M12 98V95"/>
    <path d="M-20 42Q-27 52-24 62L-20 59Q-20 70-14 76L-12 71Q-9 78-4 82Q0 76 1 70L5 73Q8 66 8 60L13 62Q15 50 10 42z" color="#f1f8ff" depth="3"/>
    <!-- Its howl is a gust of snow -->
    <path d="M-33 19C-42 18-58 19-60 8C-61-1-49-3-48 4Q-48 9-53 8" color="#dff6ff" brush="1 5 3 1"/>
    <path d="M-32 26C-42 28-52 24-59 31C-65 40-53 45-51 38" color="#dff6ff" brush="1 4.4 1"/>
    <group x="0" y="32" turn="20" scale="1.1">
      <path d="M-5-17Q-2-30 8-36Q13-27 11-15z" color="#46589a"/>
      <path d="M10-15Q20-27 32-26Q32-13 21-3z" color="#6f86c4" depth="2">
        <path d="M16-12Q21-19 27-20Q26-13 21-8z" color="#f3c1d4" edge="false"/>
      </path>
      <path d="M-27-3L-4 0-6 13-22 13Q-23 4-27-3z" color="#6b1631">
        <oval x="-16" y="11" width="14" height="8" color="#ff7f96" edge="false"/>
      </path>
      <path d="M-22-1L-19 5-16 1z" color="#ffffff"/>
      <path d="M-14-11C-10-18-2-21 6-19C16-17 21-10 22-3L30 2 25 4 29 12 21 11 22 19 14 17Q6 23-6 21Q-18 20-24 14Q-25 10-21 11C-14 13-8 11-7 6C-8 1-16 3-24-1Q-32-5-31-13Q-22-10-14-11z" color="#6f86c4" depth="2.5">
        <path d="M-36-10Q-20-5-10-3Q0 1 8 0Q20-1 32 8V28H-36z" color="#f1f8ff" edge="false"/>
        <oval x="7" y="6" width="9" height="5.6" color="#ff6f8e" edge="false" alpha="0.45"/>
      </path>
      <path d="M-33-15Q-28-17-24-12Q-25-7-30-8Q-34-10-33-15z" color="#24141f"/>
      <eyes x="2" y="-7" size="11.5" apart="15" mood="shut" far="0.75" turn="6"/>
    </group>
    <part name="flake" x="-40" y="-2" size="11"/>
    <part name="flake" x="-38" y="44" size="13"/>
    <part name="flake" x="52" y="16" size="15"/>
    <part name="sparkle" x="-57" y="57" size="8" color="#ffffff"/>
    <part name="sparkle" x="61" y="34" size="8" color="#ffffff"/>
  </creature>
  <creature id="grumpy-penguin">
    <!-- An ice floe -->
    <path d="M-48 88H50L46 99 20 103-22 102-44 98z" color="#7cc4f0" depth="2"/>
    <path d="M-48 88L-30 80H34L50 88 24 95-24 94z" color="#f1fbff"/>
    <part name="crystals" x="-40" y="76" size="22"/>
    <path d="M4 86Q16 80 24 90Q20 94 16 91Q13 95 9 92Q4 94 4 86z" color="#ffa22e" pair="true" depth="1.2"/>
    <!-- One flipper has a snowball ready -->
    <path d="M-20 46C-34 48-42 40-47 30C-56 44-44 62-24 64z" color="#39487e" depth="2"/>
    <oval x="-50" y="23" width="20" height="19" color="#ffffff" depth="3"/>
    <path d="M0 8C18 8 26 20 26 36C34 50 36 70 26 82Q18 89 0 89T-26 82C-36 70-34 50-26 36C-26 20-18 8 0 8z" color="#39487e" depth="4.5">
      <path d="M0 30C4 16 22 18 21 34Q21 42 17 47C28 60 26 86 0 86S-28 60-17 47Q-21 42-21 34C-22 18-4 16 0 30z" color="#f8fcff" edge="false"/>
      <oval x="16" y="41" width="8" height="5" color="#ff6f8e" edge="false" alpha="0.5" pair="true"/>
    </path>
    <path d="M-7 10Q-10 3-7-1L-3 6Q-2-1 3-3L3 6Q7 2 11 3L7 10" color="#39487e" open="true"/>
    <path d="M26 52C40 54 44 66 38 72Q30 77 19 73Q28 70 29 64" color="#39487e" depth="2" open="true"/>
    <eyes x="0" y="33" size="12" apart="19" mood="keen" color="#3f9be0" gaze-x="-1.5" gaze-y="0.5"/>
    <path d="M-8 42Q0 35 8 42Q4 49 0 49T-8 42z" color="#ffa22e" depth="1.2">
      <line d="M-7 44Q0 40.6 7 44"/>
    </path>
    <path d="M10 52L22 52 25 70 14 72z" color="#2fb36a" depth="1.5">
      <line d="M12 62L25 60M13 67L26 65" color="#ffffff" width="1.8"/>
    </path>
    <path d="M-28 45Q0 56 28 45Q32 50 29 54Q0 65-29 54Q-32 50-28 45z" color="#2fb36a" depth="2">
      <line d="M-18 48L-20 60M-6 50V62M6 50V62M18 48L20 60" color="#ffffff" width="2.4"/>
    </path>
    <part name="flake" x="44" y="18" size="15"/>
    <part name="flake" x="54" y="62" size="11"/>
  </creature>
</figures>
