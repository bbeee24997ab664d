<!-- Monsters of the Death school, on a stage about 130 by 100 with x = 0 in the middle. -->
<figures shade="0.14" pen="0.78">
  <creature id="timid-ghost">
    <oval x="-44" y="34" width="40" height="40" color="#ffe9a0" alpha="0.3" edge="false"/>
    <path d="M-20 38C-20 16-8 6 8 6C26 6 35 20 34 40C34 56 38 68 50 70Q58 70 62 63C66 80 54 90 42 87Q40 97 28 92Q20 101 10 93Q0 100-6 91Q-18 95-22 86C-15 74-20 56-20 38z" color="#f8f6ff" depth="5">
      <line d="M2 78Q3 86 0 92M18 78Q22 84 21 93M34 74Q38 82 42 86" color="#b9b0dc"/>
      <oval x="-11" y="47" width="8" height="5" color="#ff6f8e" edge="false" alpha="0.45"/>
      <oval x="22" y="48" width="9" height="5.6" color="#ff6f8e" edge="false" alpha="0.45"/>
    </path>
    <eyes x="5" y="37" size="15" apart="20" mood="worried" color="#6f7fe0" gaze-x="-2.2" far="0.9"/>
    <path d="M0 55Q1 50 5 50T10 55Q10 59 5 59T0 55z" color="#6b1631">
      <oval x="4.6" y="59.6" width="8" height="5" color="#ff7f96" edge="false"/>
    </path>
    <path d="M29 60Q20 58 15 62Q11 68 17 70Q24 71 30 68" color="#f8f6ff" open="true"/>
    <!-- Nightcap -->
    <path d="M-15 15C-10 0 10-6 26-1C40 3 48 14 49 28Q42 20 35 18L33 23z" color="#7a5fd0" depth="2.5">
      <line d="M2-4Q-2 4-2 14M18-4Q12 6 14 16M34 0Q26 8 27 20M44 10L37 19" color="#c9b8ff" width="2.6"/>
    </path>
    <path d="M-18 14Q8 4 35 20Q37 25 33 27Q8 12-16 21Q-20 19-18 14z" color="#b9f0cf" depth="1.2"/>
    <oval x="50" y="31" width="8" height="8" color="#b9f0cf" coat="wool" tuft="3"/>
    <!-- Its candle -->
    <path d="M-36 66C-24 58-24 74-36 70" color="#f7c13e" brush="2"/>
    <path d="M-50 44H-38V66H-50z" color="#fff1cf" depth="2">
      <path d="M-51 43H-37V50Q-39 53-41 49Q-42 58-45 55V49Q-48 52-51 48z" color="#ffffff"/>
    </path>
    <path d="M-59 64H-29Q-32 72-44 72T-59 64z" color="#f7c13e" depth="2"/>
    <path d="M-18 58Q-22 62-28 62Q-33 66-28 70Q-22 72-16 69" color="#f8f6ff" open="true"/>
    <line d="M-44 44V40"/>
    <part name="flame" x="-44" y="31" size="21" color="#ffa42e" trim="#ffdc45"/>
    <part name="sparkle" x="-48" y="88" size="9" color="#b9f0cf"/>
    <part name="sparkle" x="57" y="48" size="8" color="#b9f0cf"/>
  </creature>
  <creature id="pumpkin-monarch">
    <!-- Cape, and a body of vines -->
    <path d="M-14 58C-30 62-40 78-50 90Q-40 88-34 96Q-24 90-16 97H16Q26 90 36 96Q42 87 54 88C42 76 30 62 14 58z" color="#6f3fb0" depth="4">
      <path d="M-10 64L-26 100H26L10 64z" color="#3a1f66" edge="false"/>
    </path>
    <path d="M5 80L9 94" color="#58a83e" brush="5 4" pair="true"/>
    <path d="M5 92H13Q20 95 24 89Q26 100 14 100H5z" color="#3a7f34" pair="true" depth="1.5"/>
    <path d="M-10 68Q-30 78-44 64" color="#58a83e" brush="5 3.6"/>
    <path d="M10 68Q32 76 44 58" color="#58a83e" brush="5 3.6"/>
    <path d="M43 60Q35 56 36 50Q39 48 42 53Q40 43 44 42Q47 43 47 50Q50 42 53 45Q54 48 51 52Q57 49 57 53Q54 61 43 60z" color="#58a83e" depth="1.2"/>
    <path d="M-12 62H12Q14 78 8 85H-8Q-14 78-12 62z" color="#58a83e" depth="2.5">
      <path d="M-14 78H14V82H-14z" color="#f7c13e"/>
    </path>
    <!-- Sceptre -->
    <path d="M-44 96L-48 38" color="#7a4a2a" brush="3"/>
    <part name="flame" x="-49" y="26" size="26" color="#5fe0a0" trim="#e6ffd0"/>
    <path d="M-55 35Q-48 39-41 34L-45 43H-51z" color="#f7c13e"/>
    <path d="M-41 60Q-46 57-51 60Q-53 65-50 69Q-44 71-40 67z" color="#58a83e" depth="1.2">
      <line d="M-52 63H-47M-51 66.4H-47"/>
    </path>
    <path d="M0 68L14 72 26 62 0 58z" color="#6f3fb0" pair="true"/>
    <oval x="0" y="70" width="6" height="6" color="#f7c13e"/>
    <group x="1" y="41" turn="5">
      <path d="M0-21C8-27 20-25 25-19C38-14 38 16 24 22Q14 28 0 25Q-14 28-24 22C-38 16-38-14-25-19C-20-25-8-27 0-21z" color="#f7861f" depth="4.5">
        <line d="M-25-19C-30-8-30 12-24 22M25-19C30-8 30 12 24 22M-8-23Q-11-20-12-16M8-23Q11-20 12-16M-10 22L-8 26M10 22L8 26" color="#b8501a"/>
        <oval x="-21" y="-17" width="9" height="3.4" color="#ffffff" edge="false" alpha="0.4" turn="-35"/>
      </path>
      <eyes x="0" y="-5" size="13.5" apart="24" mood="glad" color="#58b947" gaze-y="0.5"/>
      <path d="M0 0L3.4 5.4H-3.4z" color="#5a1c10"/>
      <path d="M-21 6Q-14 9-9 9.4V13H-3V10Q10 10 21 6Q18 17 9 19.6V16H3V21Q-16 22-21 6z" color="#5a1c10">
        <oval x="0" y="20" width="34" height="16" color="#ffdc45" edge="false"/>
      </path>
      <part name="coronet" x="3" y="-30" size="30" color="#f7c13e" trim="#6f3fb0" turn="6"/>
    </group>
    <part name="sparkle" x="50" y="22" size="11" color="#b9f0cf"/>
    <part name="sparkle" x="58" y="70" size="8" color="#b9f0cf"/>
  </creature>
  <creature id="moonlit-cat">
    <!-- The moon for a hammock -->
    <path d="M34 4C62 18 66 60 40 80C16 98-30 94-52 58C-30 76 4 76 24 62C44 48 46 22 34 4z" color="#ffe27a" depth="4">
      <oval x="48" y="46" width="6" height="8" color="#e8b840" edge="false"/>
      <oval x="36" y="69" width="8" height="6" color="#e8b840" edge="false" turn="-35"/>
      <oval x="-4" y="83" width="7" height="4.4" color="#e8b840" edge="false"/>
      <oval x="50" y="33" width="3" height="4" color="#e8b840" edge="false"/>
    </path>
    <path d="M24 58C38 68 20 78 22 90C24 101 38 100 38 91" color="#564e84" brush="8 7 6" depth="1.5">
      <path d="M31 84H46V96L36 94z" color="#e6e2f7" edge="false"/>
    </path>
    <path d="M-14 44C-4 32 22 30 31 44C38 58 28 72 8 74L-20 72z" color="#564e84" depth="4">
      <line d="M8 34L7 42M16 35L13 43M23 38L19 44" color="#7a72a8" width="1.8"/>
    </path>
    <path d="M24 52C14 46 6 56 11 65Q2 65 3 72Q14 75 24 71" color="#564e84" open="true">
      <path d="M0 62L10 64 12 76H0z" color="#e6e2f7" edge="false"/>
    </path>
    <path d="M-14 60Q-16 72-13 80Q-8 85-4 80Q-3 70-2 62" color="#564e84" depth="1.5" open="true">
      <path d="M-18 75H0V86H-18z" color="#e6e2f7" edge="false"/>
    </path>
    <path d="M-24 58Q-36 60-40 66Q-39 73-31 72Q-22 73-14 70" color="#564e84" open="true">
      <path d="M-44 58H-34L-30 76H-44z" color="#e6e2f7" edge="false"/>
    </path>
    <line d="M-10 82V79M-7 82V79M-38 69.6L-35 68"/>
    <group x="-19" y="39" turn="-10" scale="1.06">
      <path d="M6-17Q14-28 23-29Q27-18 22-5z" color="#6b62a0" pair="true" depth="1.5">
        <path d="M12-16Q16-23 21-24Q23-18 20-11z" color="#f0a0c0" edge="false"/>
      </path>
      <path d="M0-19C13-19 22-12 23-1L28 3 24 5 27 10 21 11Q14 20 0 20T-21 11L-27 10-24 5-28 3-23-1C-22-12-13-19 0-19z" color="#6b62a0" depth="3">
        <path d="M0 2Q4 6 9 7Q14 14 6 21H-6Q-14 14-9 7Q-4 6 0 2z" color="#e6e2f7" edge="false"/>
        <oval x="14" y="7.6" width="6" height="3.6" color="#e890c0" edge="false" pair="true"/>
        <line d="M0-19V-14M-5-18L-4-15M5-18L4-15" color="#463e70" width="1.6"/>
      </path>
      <eyes x="0" y="-2" size="14" apart="21" mood="sly" color="#a8e04a" gaze-x="0.5" gaze-y="1" wink="true"/>
      <path d="M-2.8 5.6H2.8L0 8.6z" color="#ff8fa8"/>
      <line d="M0 8.6Q-2 13-6.6 10M0 8.6Q2 13 6.6 10"/>
      <line d="M20 8L33 5M19 11L32 14" pair="true" color="#e6e2f7" width="0.7"/>
    </group>
    <path d="M7 19H15V21.4L11 25.6H15V28H7V25.6L11 21.4H7z" color="#b9f0cf"/>
    <path d="M17 3H28V6.2L22 12H28V15.2H17V12L23 6.2H17z" color="#b9f0cf"/>
    <part name="star" x="-54" y="86" size="9" color="#fff08a" turn="-12"/>
    <part name="sparkle" x="54" y="88" size="10" color="#b9f0cf"/>
    <part name="sparkle" x="-56" y="22" size="8" color="#b9f0cf"/>
  </creature>
  <creature id="hat-tipping-skull">
    <!-- Nothing holds it up but a green mist -->
    <path d="M-14 70C-18 86 0 88 12 90Q18 94 8 99C28 100 34 86 22 80Q14 76 14 70z" color="#8fe8bc" depth="2.5">
      <line d="M-4 82Q8 85 18 86" color="#ffffff" width="1.2"/>
    </path>
    <!-- Cane and gloves -->
    <path d="M-38 98L-47 50C-49 38-62 40-59 50" color="#3d3560" brush="3.6">
      <path d="M-46 92L-34 90-32 102H-44z" color="#f7c13e" edge="false"/>
    </path>
    <path d="M-38 72L-31 72-30 81-37 81z" color="#ffffff"/>
    <path d="M-36 70Q-40 64-47 66Q-53 68-50 72Q-53 75-49 77Q-50 82-43 82Q-36 82-36 78z" color="#ffffff" depth="1.5">
      <line d="M-50 72H-45M-49 77H-44"/>
    </path>
    <group x="-3" y="47" turn="-7">
      <path d="M0-28C17-28 27-17 27-3Q27 4 25 7Q26 14 18 15C17 24 10 27 0 27S-17 24-18 15Q-26 14-25 7Q-27 4-27-3C-27-17-17-28 0-28z" color="#fbf5e4" depth="3">
        <line d="M-12-26L-9-21-12-18" color="#a89878"/>
        <oval x="20" y="8" width="7" height="4" color="#ff6f8e" edge="false" alpha="0.4" pair="true"/>
      </path>
      <oval x="11.5" y="-4" width="19" height="20" color="#c9f2ff"/>
      <eyes x="0" y="-3.4" size="14" apart="23" mood="glad" color="#2fc48a" gaze-x="1" wink="true" flip="true"/>
      <path d="M-10 13H10C9 26-9 26-10 13z" color="#6b1631">
        <path d="M-11 11H11V17.6Q0 19.6-11 17.6z" color="#ffffff"/>
        <line d="M-5 13V18.2M0 13V18.6M5 13V18.2" width="0.7"/>
      </path>
      <path d="M0 2Q4.6 6 2.6 8L0 7-2.6 8Q-4.6 6 0 2z" color="#24141f"/>
      <path d="M0 11Q5 8 10 11Q16 13 18 7Q21 17 10 16Q3 15.4 0 13z" color="#7a5fd0" pair="true"/>
      <line d="M11.5-14C24.5-14 24.5 6 11.5 6S-1.5-14 11.5-14zM21 0Q34 16 17 30" color="#e8a820" width="1.7"/>
    </group>
    <path d="M0 79L-15 72Q-19 80-14 88zM0 79L14 70Q19 77 15 86z" color="#d63a6c" depth="2">
      <oval x="-11" y="78" width="2.4" height="2.4" color="#ffffff" edge="false"/>
      <oval x="11" y="76" width="2.4" height="2.4" color="#ffffff" edge="false"/>
      <oval x="12" y="82" width="2" height="2" color="#ffffff" edge="false"/>
    </path>
    <oval x="0" y="79" width="7" height="8" color="#d63a6c" depth="1"/>
    <group x="18" y="18" turn="24">
      <path d="M-14 0L-17-21Q0-27 17-21L14 0z" color="#3d3560" depth="3">
        <path d="M-18-8Q0-5 18-8V2H-18z" color="#d63a6c"/>
        <path d="M-13-20L-9-21-8-9-11-10z" color="#ffffff" edge="false" alpha="0.25"/>
      </path>
      <path d="M-26-3Q-20-1 0-1T26-3Q27 5 0 5T-26-3z" color="#3d3560"/>
      <part name="bloom" x="-9" y="-6" size="9" color="#b9f0cf"/>
    </group>
    <path d="M45 38L53 35 56 42 48 46z" color="#ffffff"/>
    <path d="M44 38Q37 35 39 31L43 31Q37 25 41 23Q50 22 54 28Q56 34 52 37z" color="#ffffff" depth="1.5"/>
    <part name="sparkle" x="-40" y="16" size="11" color="#b9f0cf"/>
    <part name="sparkle" x="48" y="66" size="12" color="#b9f0cf"/>
  </creature>
</figures>
