<!-- Monsters of the Fire school, on a stage about 130 by 100 with x = 0 in the middle. -->
<figures shade="0.14" pen="0.78">
  <creature id="sneezing-dragon">
    <!-- Tail and wing -->
    <path d="M22 95C46 101 66 92 61 72C55 81 44 83 26 76z" color="#2fb394" depth="3"/>
    <path d="M60 80Q50 76 53 69Q55 63 61 58Q62 64 66 68Q69 76 60 80z" color="#ff7a1f" depth="1.5"/>
    <path d="M20 62C26 44 34 22 48 13C59 21 66 34 67 49Q59 43 54 53Q47 47 42 59Q34 55 30 68z" color="#ffa53d" depth="3">
      <line d="M48 14Q55 32 54 53M48 14Q43 36 42 59" color="#b8501a"/>
    </path>
    <path d="M22 60C28 42 35 22 48 13Q62 25 67 48" color="#1c8571" brush="6 3.6 1"/>
    <path d="M45 14L50 5 52 15z" color="#fff1cf"/>
    <path d="M24 54L34 56 30 63 39 68 33 73 41 80 30 84z" color="#ff7a1f"/>
    <!-- Body -->
    <path d="M-8 84Q-26 82-27 93Q-27 97-20 97H0z" color="#1c8571" depth="2"/>
    <path d="M-6 58Q-16 62-22 68Q-26 75-19 75L-4 70z" color="#1c8571"/>
    <path d="M-4 46C-16 60-19 78-12 90C-4 100 28 99 34 88C39 74 28 60 20 44z" color="#2fb394" depth="4">
      <path d="M-10 50C2 52 11 66 12 80Q12 94 4 100L-24 96z" color="#ffe6a0"/>
      <line d="M-12 65Q-2 68 7 64M-16 74Q-2 78 11 73M-16 83Q-2 88 12 83M-10 92Q0 95 9 92" color="#d9a04a"/>
      <oval x="6" y="52" width="44" height="18" color="#2a1046" edge="false" alpha="0.2"/>
    </path>
    <path d="M32 76C22 68 11 78 16 89Q7 90 7 96Q7 99 13 99H28C38 97 39 85 35 79" color="#2fb394" depth="2.5" open="true">
      <oval x="28" y="81" width="5" height="4" color="#1c8571" edge="false"/>
      <oval x="23" y="85" width="3" height="2.6" color="#1c8571" edge="false"/>
    </path>
    <path d="M5 99Q6 93 11 94L11 99zM12 99Q13 93 18 95L17 99zM-29 97Q-28 91-23 92L-23 97z" color="#fff1cf"/>
    <path d="M22 60Q16 64 10 62Q3 60 3 65Q2 71 9 71Q20 74 26 67" color="#2fb394" depth="1.5" open="true"/>
    <line d="M4 65L8 66"/>
    <!-- The sneeze -->
    <path d="M-16 44C-28 44-36 40-46 42Q-54 43-60 38Q-60 46-55 49Q-62 52-68 50Q-66 59-58 61Q-63 66-67 74Q-57 75-52 71Q-52 78-48 83C-44 72-30 70-26 60Q-22 54-14 50z" color="#ff7a1f">
      <path d="M-16 46C-30 48-38 44-51 48L-46 52Q-53 54-58 55Q-54 59-48 59Q-53 63-55 67Q-48 67-44 64L-44 70C-36 62-28 56-14 49z" color="#ffdc45" edge="false"/>
      <path d="M-16 47Q-30 49-40 52L-35 54-39 60Q-26 54-16 49z" color="#ffffff" edge="false" alpha="0.8"/>
    </path>
    <group x="3" y="31" turn="-6" scale="1.05">
      <path d="M-6-19Q-8-28-1-33Q0-25 4-20z" color="#fff1cf" depth="1.5"/>
      <path d="M18-12Q25-15 30-13Q28-8 25-6Q30-4 32 0Q28 3 24 3L26 10 17 10z" color="#ff7a1f" depth="1.5"/>
      <path d="M8-18Q12-30 26-30Q19-24 19-12z" color="#fff1cf" depth="2"/>
      <path d="M-26 6L6 2 4 18-19 19Q-17 11-26 6z" color="#6b1631">
        <oval x="-8" y="18" width="20" height="9" color="#ff7f96" edge="false"/>
      </path>
      <path d="M-15-8C-14-19-3-24 8-21C20-18 25-6 22 6C20 18 10 25-4 25C-14 26-22 24-22 19Q-21 16-16 18C-6 20 3 15 6 5Q-8 12-24 10C-34 10-38 4-37-2C-36-10-28-12-24-8Q-19-6-15-8z" color="#2fb394" depth="3">
        <path d="M-26 20Q-2 26 18 14L12 30H-24z" color="#ffe6a0" edge="false"/>
        <oval x="14" y="7" width="8" height="5" color="#ffa9a0" edge="false"/>
        <oval x="-29" y="-5" width="8" height="3.4" color="#ffffff" edge="false" alpha="0.4" turn="-25"/>
        <oval x="15" y="-13" width="4" height="3" color="#1c8571" edge="false"/>
        <oval x="19" y="-7" width="2.6" height="2.2" color="#1c8571" edge="false"/>
      </path>
      <path d="M-22 10.2L-19 15-16 10.4zM-6 9L-3 13.4-1 7.8z" color="#ffffff"/>
      <line d="M4 3Q7 3 8.6 6"/>
      <oval x="-31" y="-1" width="2.2" height="3.4" color="#24141f"/>
      <oval x="-22" y="0" width="3" height="3.6" color="#24141f" turn="20"/>
      <eyes x="-2" y="-7" size="14" apart="16" mood="worried" color="#e8842a" gaze-x="-2" gaze-y="1.5" far="0.8"/>
    </group>
    <part name="puff" x="-42" y="17" size="13" color="#e9dfe6"/>
    <part name="puff" x="-52" y="8" size="8" color="#e9dfe6"/>
    <part name="flame" x="-40" y="90" size="11" color="#ff7a1f" trim="#ffdc45" turn="-15"/>
  </creature>
  <creature id="rising-phoenix">
    <!-- Tail -->
    <path d="M4 68C14 80 24 78 33 82Q42 87 38 96Q36 90 31 91L32 96C20 88 6 94-2 76z" color="#b01c48" pair="true" depth="2"/>
    <path d="M2 70C8 80 20 84 21 93Q21 99 16 102Q16 97 12 96C4 92 0 86-2 76z" color="#ff7a1f" pair="true" depth="1.5"/>
    <path d="M-6 76H6Q10 92 0 104Q-10 92-6 76z" color="#ffdc45" depth="1.5"/>
    <!-- Wings -->
    <path d="M8 66C26 74 38 70 46 62Q40 63 36 61C48 60 58 54 61 44Q55 48 49 47C60 42 67 32 65 21Q60 29 53 30C62 22 64 10 58 0C54 14 40 18 30 26Q18 36 8 48z" color="#ff7a1f" pair="true" depth="2.5">
      <path d="M10 62Q28 68 37 61L30 57Q46 57 52 47L41 46Q54 41 57 31L46 33Q56 24 57 11L30 30z" color="#ffdc45" edge="false"/>
    </path>
    <path d="M8 62Q20 66 27 58L22 55Q34 55 37 46L31 45Q43 41 44 32L39 33Q50 24 53 13C42 20 30 20 22 30Q16 42 6 46z" color="#e8333f" pair="true" depth="2"/>
    <path d="M3 76H8L9 81Q14 83 12 86L9 84Q9 89 6 88L6 84Q2 87 1 84L4 81z" color="#f7c13e" pair="true"/>
    <path d="M-9 38C-20 50-19 70-6 79Q0 82 6 79C19 70 20 50 9 38z" color="#e8333f" depth="3.5">
      <path d="M0 44C14 46 13 60 9 68L6 65 4 73 1 70-1 77-4 69-7 71C-13 60-14 46 0 44z" color="#ffdc45" edge="false"/>
      <line d="M-6 57Q-3 61 0 57Q3 61 6 57M-3 63Q0 67 3 63" color="#ff7a1f"/>
    </path>
    <group x="0" y="32" turn="-7" scale="1.16">
      <path d="M-10-12C-18-18-16-26-20-30Q-10-29-6-23C-8-30-2-35 4-38Q2-30 7-24Q10-29 17-29C13-24 17-16 9-11z" color="#ff7a1f">
        <path d="M-6-12Q-11-18-11-23L-3-17Q-4-25 0-30Q1-21 5-17L10-22 6-11z" color="#ffdc45" edge="false"/>
      </path>
      <path d="M0-17C11-17 17-10 17-2L23 0 18 4 22 9 15 10Q10 17 0 17T-15 10L-22 9-18 4-23 0-17-2C-17-10-11-17 0-17z" color="#e8333f" depth="2.5">
        <path d="M-24 6Q-10 3 1 4Q12 3 24 6V20H-24z" color="#ffdc45" edge="false"/>
      </path>
      <eyes x="1" y="-2" size="11.5" apart="16" mood="glad" color="#1f9fb0" gaze-x="0.5" gaze-y="-0.5"/>
      <path d="M-4 6Q1 19 6 6z" color="#6b1631">
        <oval x="1" y="12" width="5" height="4" color="#ff7f96" edge="false"/>
      </path>
      <path d="M-5 5Q1-1 7 5Q4 7 1 10Q-2 7-5 5z" color="#ff8a24" depth="1"/>
    </group>
    <part name="flame" x="-52" y="80" size="15" color="#ff7a1f" trim="#ffdc45" turn="-14"/>
    <part name="flame" x="53" y="78" size="13" color="#ff7a1f" trim="#ffdc45" turn="14"/>
    <part name="sparkle" x="-29" y="10" size="9" color="#ffdc45"/>
    <part name="sparkle" x="30" y="8" size="7" color="#ffdc45"/>
  </creature>
  <creature id="pouncing-fox">
    <!-- A tail that ends in fire -->
    <path d="M26 66C46 76 64 62 62 42C61 32 54 26 46 24C34 28 32 38 35 46Q36 54 26 56z" color="#f57a24" depth="4"/>
    <path d="M36 42C26 32 34 22 33 12Q39 15 41 20C41 10 48 6 48-2C56 4 60 12 58 20Q63 18 65 13C70 26 66 38 61 46L57 39 52 46 47 38 42 45 40 39z" color="#ffa42e">
      <path d="M36 46Q32 30 37 22L42 27Q43 14 50 7Q57 17 55 27L62 22Q65 36 58 48z" color="#ffdc45" edge="false"/>
      <path d="M43 46Q41 36 45 33L47 35Q47 27 50 23Q54 30 53 36L57 33Q58 42 52 48z" color="#ffffff" edge="false" alpha="0.8"/>
    </path>
    <!-- Body -->
    <path d="M16 70Q18 82 27 85L24 92Q18 94 20 97H30Q33 88 35 82L30 68z" color="#cf5a1c">
      <path d="M14 87L40 84V100H14z" color="#54283a" edge="false"/>
    </path>
    <path d="M-22 60Q-32 66-42 64Q-52 62-52 68Q-51 73-44 73Q-28 77-14 70z" color="#cf5a1c">
      <path d="M-37 58L-35 80H-56V58z" color="#54283a" edge="false"/>
    </path>
    <path d="M-22 48C-8 46 6 52 18 50C34 49 42 60 40 71Q42 78 49 80Q52 88 50 95Q48 98 40 97Q37 94 43 91L42 86C32 85 24 81 21 76Q8 80-3 77Q-8 86-18 91Q-22 98-30 96Q-33 92-27 88Q-18 82-17 73Q-28 62-22 48z" color="#f57a24" depth="3.5">
      <path d="M-30 50H-4Q0 62-8 68L-10 65-15 74-30 70z" color="#fff1cf" edge="false"/>
      <path d="M-24 80L-8 86-20 102-38 96zM36 86L54 80V100H36z" color="#54283a" edge="false"/>
      <line d="M21 76Q16 68 22 62M-3 77L0 70"/>
      <path d="M4 50Q4 56 7 59Q10 55 10 50zM14 50Q15 56 19 58Q21 54 20 49z" color="#cf5a1c" edge="false"/>
    </path>
    <line d="M-50 68H-46M-28 95L-25 92" color="#b58a9a" width="0.7"/>
    <group x="-20" y="35" turn="-9" scale="1.08">
      <path d="M4-16Q12-32 25-35Q30-20 21-4z" color="#f57a24" pair="true" depth="2">
        <path d="M11-14Q15-24 22-27Q24-18 19-9z" color="#fff1cf" edge="false"/>
        <path d="M12-31L29-23 30-40z" color="#54283a" edge="false"/>
      </path>
      <path d="M0-19L3-24 5-18C15-17 21-10 22-2Q25 3 32 4L27 8 30 12Q20 14 14 17Q6 23-2 23T-15 17Q-22 14-30 12L-27 8-32 4Q-24 3-22-2C-20-12-13-17-5-18L-4-23z" color="#f57a24" depth="2.5">
        <path d="M-34 5Q-20 2-12 6Q-6 7-4 3Q0 8 8 6Q20 1 34 5V28H-34z" color="#fff1cf" edge="false"/>
        <oval x="16" y="9" width="8" height="4.6" color="#ff6f8e" edge="false" alpha="0.4"/>
        <oval x="-19" y="9" width="6" height="4" color="#ff6f8e" edge="false" alpha="0.4"/>
      </path>
      <eyes x="-2" y="-3" size="12.5" apart="20" mood="keen" color="#3fae5a" gaze-x="-1.5" gaze-y="0.5" far="0.9"/>
      <path d="M-11 12.4Q-7 14-4 12Q3 15 9 10C7 21-8 24-11 12.4z" color="#6b1631">
        <oval x="-1" y="20" width="10" height="7" color="#ff7f96" edge="false"/>
        <path d="M3 12L5 16 7 11z" color="#ffffff" edge="false"/>
      </path>
      <path d="M-8.4 6Q-4 4 0.4 6Q-1 10-4 10.4Q-7 10-8.4 6z" color="#24141f"/>
      <line d="M-4 10V12M8 9L10.4 10.6"/>
      <oval x="-5.4" y="6.4" width="2.6" height="1.1" color="#ffffff" edge="false"/>
    </group>
    <part name="flame" x="-46" y="89" size="17" color="#ff7a1f" trim="#ffdc45" turn="-16"/>
    <part name="flame" x="4" y="91" size="13" color="#ff7a1f" trim="#ffdc45" turn="8"/>
    <part name="flame" x="-59" y="50" size="10" color="#ff7a1f" trim="#ffdc45" turn="-20"/>
  </creature>
  <creature id="stomping-rex">
    <!-- Lava underfoot -->
    <path d="M-46 95C-48 88-30 86-18 87Q10 84 34 88C54 86 58 96 44 99Q30 103 10 101Q-10 104-26 100Q-44 101-46 95z" color="#ff7a1f">
      <path d="M-36 94Q-10 88 20 91Q40 90 44 94Q20 100 4 98Q-20 100-36 94z" color="#ffdc45" edge="false"/>
    </path>
    <part name="flame" x="-52" y="62" size="14" color="#ff7a1f" trim="#ffdc45" turn="-38"/>
    <part name="flame" x="-39" y="66" size="17" color="#ff7a1f" trim="#ffdc45" turn="-22"/>
    <part name="flame" x="-28" y="56" size="21" color="#ff7a1f" trim="#ffdc45" turn="-48"/>
    <part name="flame" x="-20" y="39" size="22" color="#ff7a1f" trim="#ffdc45" turn="-60"/>
    <part name="flame" x="-13" y="19" size="21" color="#ff7a1f" trim="#ffdc45" turn="-48"/>
    <part name="flame" x="2" y="6" size="16" color="#ff7a1f" trim="#ffdc45" turn="-22"/>
    <!-- Body -->
    <path d="M10 68Q26 62 32 74Q34 80 32 86L39 88Q44 91 40 95H22Q17 94 20 87L10 84z" color="#4b4f6e" depth="2"/>
    <path d="M38 88Q45 89 46 95H37zM31 89Q37 89 38 95H30z" color="#fff1cf"/>
    <path d="M18 56L30 57Q36 52 38 56L36 59Q40 62 36 64L18 65z" color="#4b4f6e"/>
    <path d="M-10 38C-18 50-22 66-36 71Q-52 74-64 62C-62 82-42 91-18 88C0 95 22 88 24 72Q25 56 18 44z" color="#6b7290" depth="4">
      <path d="M8 48C0 62 0 78-8 86Q-34 88-56 76L-40 98H30V48z" color="#ffc46b"/>
      <line d="M3 64Q13 68 24 64M1 72Q12 77 24 73M-3 80Q8 85 20 82" color="#d98c3a"/>
      <path d="M-46 72L-40 76-35 75-30 83-36 78-41 79zM-19 52L-11 56-10 61-14 66-13 58z" color="#ff7a1f" edge="false"/>
      <oval x="8" y="52" width="44" height="14" color="#2a1046" edge="false" alpha="0.2"/>
    </path>
    <path d="M-20 70C-28 78-23 86-18 88Q-22 96-16 97H2Q7 94 2 91L-4 88C3 82 2 72-6 68" color="#6b7290" depth="3" open="true">
      <path d="M-20 73L-12 77-4 74-10 79-11 87-14 79z" color="#ff7a1f" edge="false"/>
    </path>
    <path d="M1 91Q7 92 8 97H0zM-6 92Q-1 92 0 97H-7z" color="#fff1cf"/>
    <path d="M-4 57Q2 60 6 59Q10 53 13 56L12 59Q17 61 13 64Q4 70-6 64" color="#6b7290" depth="1.5" open="true"/>
    <group x="12" y="29" turn="-8" scale="1.04">
      <path d="M-8 2L32 2Q24 10 27 19L-4 20z" color="#6b1631">
        <oval x="12" y="19" width="24" height="12" color="#ff7f96" edge="false"/>
      </path>
      <path d="M10 19L13 13 16 19zM19 19L22 13 25 19zM4 6L7 12 10 7zM13 7L16 13 19 7zM22 6L25 12 28 5z" color="#ffffff"/>
      <path d="M-22-2C-24-16-14-24-2-23Q7-23 11-17C22-19 36-17 38-6C40 4 32 7 22 7.4Q6 9-7 3C-6 14 8 20 26 17Q31 17 29 22C24 29 4 29-8 25C-18 21-22 10-22-2z" color="#6b7290" depth="3">
        <path d="M-12 22Q8 27 32 21V34H-10z" color="#ffc46b" edge="false"/>
        <oval x="-15" y="8" width="8" height="5" color="#ff9a8a" edge="false"/>
        <oval x="26" y="-13" width="12" height="3.4" color="#ffffff" edge="false" alpha="0.35" turn="12"/>
        <path d="M-23-12L-15-9-14-5-18 0-17-7z" color="#ff7a1f" edge="false"/>
      </path>
      <line d="M-10 4.6Q-8 1-5 1"/>
      <oval x="25" y="-6" width="3" height="3.8" color="#24141f" turn="-20"/>
      <oval x="33" y="-6.6" width="2" height="3.2" color="#24141f"/>
      <eyes x="-2" y="-7" size="13" apart="14.5" mood="keen" color="#ffb02e" gaze-x="-1.5" gaze-y="0.5" far="0.8" flip="true"/>
    </group>
    <part name="puff" x="59" y="12" size="11" color="#f3e6ea"/>
    <part name="puff" x="54" y="3" size="7" color="#f3e6ea"/>
    <part name="flame" x="58" y="58" size="12" color="#ff7a1f" trim="#ffdc45" turn="15"/>
  </creature>
</figures>
