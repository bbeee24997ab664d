<!-- Monsters of the Myth school, on a stage about 130 by 100 with x = 0 in the middle. -->
<figures shade="0.14" pen="0.78">
  <creature id="rock-troll">
    <!-- Legs and body -->
    <path d="M6 82L7 91Q4 99 12 99H27Q33 98 30 93Q27 89 21 90L22 80z" color="#5f7fa6" pair="true" depth="2">
      <line d="M21 99V95M26 99V95"/>
    </path>
    <path d="M-22 44C-34 56-32 80-22 86H22C32 80 34 56 22 44z" color="#7f9fc0" depth="4">
      <oval x="0" y="70" width="32" height="26" color="#b7cde0" edge="false"/>
      <line d="M-1.6 73Q0 75 1.6 73"/>
    </path>
    <path d="M-28 77Q0 84 28 77L27 88 19 86 14 92 7 88 0 93-7 88-14 92-19 86-27 88z" color="#8a4f2c" depth="2">
      <line d="M-28 80Q0 87 28 80" color="#e8b860" width="1.6"/>
    </path>
    <!-- One rock aloft, and one to give away -->
    <path d="M20 48Q34 48 37 34Q33 30 35 24H52Q54 31 50 35C50 54 40 64 29 65" color="#7f9fc0" depth="3" open="true"/>
    <path d="M26 14L33 1 52-2 64 7 63 20 52 27 33 26z" color="#b9ada6" depth="3.5">
      <path d="M26 14L33 1 52-2 46 7 35 9z" color="#ffffff" edge="false" alpha="0.35"/>
      <line d="M46 7L52 13 62 12M52 13L50 19" color="#6f625e"/>
      <path d="M28 4L34-2 50-4 48 2Q44 6 41 3Q36 8 33 5z" color="#5fae48" edge="false"/>
    </path>
    <path d="M37 34Q31 28 32 22Q34 18 38 22Q39 17 43 19Q45 20 45 22Q47 17 50 19Q52 20 51 23Q56 20 56 25Q54 31 50 35" color="#7f9fc0" open="true">
      <line d="M38 22L39 26M45 22V26M51 23L50 27"/>
    </path>
    <path d="M-22 48C-34 50-36 60-41 63Q-42 57-46 59L-46 64Q-54 62-60 62Q-64 68-56 73Q-44 79-36 74Q-30 72-27 66" color="#7f9fc0" depth="2.5" open="true">
      <line d="M-59 67L-53 68M-55 72L-50 72"/>
    </path>
    <path d="M-61 52L-56 44H-48L-43 52-52 63z" color="#b07ae8">
      <path d="M-56 44L-55 52-52 63-61 52z" color="#ffffff" edge="false" alpha="0.45"/>
      <line d="M-61 52H-43" width="0.6"/>
    </path>
    <group x="-3" y="36" turn="-5">
      <path d="M19-6Q28-12 34-10Q33 2 22 6z" color="#7f9fc0" pair="true" depth="1.5">
        <path d="M24-3Q27-7 31-7Q29 0 24 2z" color="#e8a4b4" edge="false"/>
      </path>
      <path d="M0-21C14-21 20-12 22-2C28 8 24 24 0 24S-28 8-22-2C-20-12-14-21 0-21z" color="#7f9fc0" depth="3">
        <oval x="19" y="6" width="7" height="4.6" color="#f0a0b8" edge="false" pair="true"/>
      </path>
      <path d="M5-24L6-32H10V-23z" color="#fff1cf"/>
      <path d="M-16-18Q-12-27 0-27T16-18Q10-22 0-21Q-10-22-16-18z" color="#5fae48" coat="wool" tuft="6" depth="1.5"/>
      <path d="M0-32Q2-40 9-39Q16-38 16-30z" color="#f0403c">
        <oval x="6" y="-35" width="3" height="2.4" color="#ffffff" edge="false"/>
        <oval x="12" y="-34" width="2.4" height="2" color="#ffffff" edge="false"/>
      </path>
      <eyes x="0" y="-5" size="11.5" apart="19" mood="glad" color="#c9781a" gaze-x="-1.5" gaze-y="0.5"/>
      <path d="M-15 9Q0 14 15 9C12 23-12 23-15 9z" color="#6b1631">
        <oval x="0" y="20" width="13" height="7" color="#ff7f96" edge="false"/>
      </path>
      <path d="M8 18Q8 11 12 6Q15 12 12 16z" color="#fff1cf" pair="true"/>
      <path d="M-3-2Q0-4 3-2C11 2 9 10 0 10S-11 2-3-2z" color="#9d9fd0" depth="1.5">
        <oval x="-2.6" y="2" width="4" height="2.4" color="#ffffff" edge="false" alpha="0.5" turn="-30"/>
      </path>
    </group>
    <part name="sparkle" x="-58" y="35" size="10" color="#ffffff"/>
    <part name="sparkle" x="-40" y="10" size="9" color="#ffdc45"/>
  </creature>
  <creature id="wishing-genie">
    <!-- The lamp and its smoke -->
    <path d="M-44 86C-56 78-60 94-46 94" color="#f7c13e" brush="2.6"/>
    <path d="M-40 96H-26L-22 101H-44z" color="#f7c13e"/>
    <path d="M-48 86Q-34 81-22 86Q-14 86-10 80L-5 81Q-10 96-32 97Q-46 97-48 86z" color="#f7c13e" depth="2.5">
      <line d="M-46 89Q-34 92-20 89" color="#b8651a"/>
      <oval x="-38" y="87" width="8" height="2" color="#ffffff" edge="false" alpha="0.6"/>
    </path>
    <path d="M-40 84Q-39 79-35 79Q-37 75-34 75T-33 79Q-28 79-27 84z" color="#f7c13e"/>
    <path d="M-10 64C-8 78 10 78 20 80C30 83 24 91 14 88Q2 84-7 80C0 92 18 101 32 94C46 86 36 72 22 64z" color="#a458c8" depth="3">
      <line d="M2 72Q14 76 26 77Q36 82 32 89" color="#f0b8f5" width="1.3"/>
    </path>
    <!-- Arms folded, ready to nod -->
    <path d="M-14 46Q6 40 27 46L21 70H-8z" color="#19a89c"/>
    <path d="M-10 66Q6 70 23 65L24 72Q6 78-9 73z" color="#f0503c" depth="1.5"/>
    <path d="M-10 45C-22 42-30 52-29 61Q-27 69-14 68L20 65V55L-13 57z" color="#e08ad6" depth="2.5"/>
    <path d="M23 45C34 42 43 52 41 62Q39 70 26 69L-3 66Q-14 66-15 59Q-15 53-8 55L-2 56 25 58z" color="#e08ad6" depth="2.5">
      <path d="M1 54H10L9 70H0z" color="#f7c13e"/>
      <line d="M-15 59H-8M-13 63H-8"/>
    </path>
    <group x="6" y="29" turn="6" scale="1.12">
      <oval x="19" y="2" width="7" height="9" color="#e08ad6" pair="true"/>
      <oval x="19.6" y="8.6" width="5" height="5" color="#f7c13e" pair="true"/>
      <path d="M-17-16H17L19 2C22 15 11 22 0 22S-22 15-19 2z" color="#e08ad6" depth="2.5"/>
      <eyes x="0" y="-0.5" size="10.5" apart="16" mood="glad" color="#19a89c" gaze-x="-0.8" gaze-y="0.3"/>
      <path d="M-8 11H8C7 21-7 21-8 11z" color="#6b1631">
        <path d="M-8 10H8V14H-8z" color="#ffffff" edge="false"/>
        <oval x="0" y="19" width="8" height="4.6" color="#ff7f96" edge="false"/>
      </path>
      <path d="M0 8Q5 6 9 8.6Q13 10 14 6Q16 13 8 12Q3 11.6 0 9.6z" color="#4a2a6e" pair="true"/>
      <oval x="0" y="6" width="6" height="4.4" color="#e58ade"/>
      <path d="M-20-6C-30-18-18-31 0-31S30-18 20-6Q14-14 0-14T-20-6z" color="#fff1cf" depth="3">
        <line d="M-23-15Q-10-20 0-14M23-15Q10-20 0-14M-15-26Q-4-24 0-16M15-26Q4-24 0-16" color="#c9974a"/>
      </path>
      <path d="M0-20C-4-28 0-36 10-37Q5-33 6-28Q5-22 0-20z" color="#19a89c"/>
      <oval x="0" y="-18" width="8" height="9.6" color="#f7c13e">
        <oval x="0" y="-18" width="4.4" height="6" color="#f0503c"/>
      </oval>
    </group>
    <!-- Three wishes -->
    <part name="star" x="-45" y="52" size="14" color="#ff9ec8" turn="-20"/>
    <part name="star" x="-44" y="22" size="23" color="#5fd6e8" turn="-12"/>
    <part name="star" x="51" y="22" size="19" color="#ffffff" turn="14"/>
    <part name="sparkle" x="-57" y="3" size="8" color="#ffffff"/>
    <part name="sparkle" x="56" y="50" size="8" color="#ffffff"/>
    <part name="sparkle" x="50" y="82" size="10" color="#ffffff"/>
  </creature>
  <creature id="soaring-pegasus">
    <part name="pinion" x="12" y="24" size="48" color="#e6eefc" trim="#9fc0f0" turn="-24"/>
    <!-- Tail, legs and body -->
    <path d="M34 58C46 48 54 60 66 54Q65 62 58 64L66 68Q58 74 50 69L52 75Q42 72 36 65z" color="#fff1cf" depth="2"/>
    <path d="M16 72Q20 82 27 86Q32 90 35 96L43 90Q38 84 34 80L32 68z" color="#8a4628">
      <path d="M32 92L41 85 46 91 37 98z" color="#3f3a66" edge="false"/>
    </path>
    <path d="M-16 57Q-28 55-36 58Q-43 63-51 65L-48 74Q-40 70-33 67Q-24 70-12 70z" color="#8a4628">
      <path d="M-46 62L-42 73-50 77-54 66z" color="#3f3a66" edge="false"/>
    </path>
    <path d="M-24 36L-4 30Q0 48 12 52C28 50 40 55 40 67Q41 73 45 75Q51 80 59 81L55 90Q48 85 39 83Q28 82 24 76Q8 83-6 78L-20 78Q-18 83-13 86L-21 93Q-27 86-30 79Q-32 72-20 68Q-27 56-24 36z" color="#b8663a" depth="3.5">
      <path d="M48 74L44 88 60 94 62 80zM-28 85L-16 79-10 88-22 96z" color="#fff1cf" edge="false"/>
      <path d="M53 77L49 90 60 94 62 80zM-25 89L-13 83-10 88-22 96z" color="#3f3a66" edge="false"/>
      <line d="M24 76Q20 70 23 64"/>
    </path>
    <path d="M-16 9C-4 4 6 10 12 10Q10 16 5 17L13 23Q8 27 3 26L10 35Q5 38 1 36L6 46Q-6 46-10 34z" color="#fff1cf" depth="2"/>
    <!-- A pilot's scarf -->
    <path d="M-25 47Q-12 50-1 41L3 47Q-10 58-25 54z" color="#e8404e" depth="1.5"/>
    <path d="M-9 52Q-2 56 2 66L-5 65-7 70Q-12 62-13 53z" color="#e8404e" depth="1.5"/>
    <part name="pinion" x="32" y="39" size="54" color="#ffffff" trim="#d6e6ff" turn="6"/>
    <group x="-24" y="29" turn="-4">
      <path d="M5-15Q8-26 16-27Q19-18 14-9z" color="#b8663a" depth="1">
        <path d="M9-15Q11-21 14.6-23Q16-17 13-12z" color="#ffb8b4" edge="false"/>
      </path>
      <path d="M-9-14Q-10-23-5-27Q0-22 0-16z" color="#8a4628"/>
      <path d="M-15-5C-14-15-6-19 2-18C13-17 18-9 17 1C16 11 9 16 0 18C-8 23-25 25-29 14C-31 5-22 1-15-5z" color="#b8663a" depth="2.5">
        <path d="M-22-1Q-6 3-1 12L-2 24-34 26z" color="#fff1cf" edge="false"/>
        <oval x="9" y="8" width="8" height="5" color="#ff6f8e" edge="false" alpha="0.4"/>
      </path>
      <eyes x="-1" y="-2" size="12" apart="16" mood="keen" color="#3f9be0" gaze-x="-1.5" far="0.75"/>
      <line d="M-24 16Q-13 19-7 12M-9 10.6Q-6 11-5.4 13.6"/>
      <line d="M-25 8L-24 10M-17 7.6L-17.6 9.6"/>
      <path d="M-12-15Q4-18 17-8L15-13Q4-23-9-19z" color="#3f3a66"/>
      <oval x="-10" y="-18" width="9" height="10" color="#f7c13e" turn="15">
        <oval x="-10" y="-18" width="5.4" height="6.4" color="#8fdcff" turn="15"/>
      </oval>
      <oval x="1" y="-19" width="12" height="11" color="#f7c13e">
        <oval x="1" y="-19" width="8" height="7" color="#8fdcff"/>
      </oval>
    </group>
    <part name="puff" x="-46" y="91" size="28" color="#ffffff"/>
    <part name="puff" x="10" y="93" size="20" color="#ffffff"/>
    <part name="sparkle" x="-56" y="14" size="10" color="#ffffff"/>
    <part name="star" x="58" y="8" size="8" color="#fff08a"/>
  </creature>
  <creature id="roaring-lion">
    <part name="pinion" x="44" y="36" size="56" color="#ffffff" trim="#39b8c4" turn="-4" pair="true"/>
    <!-- Tail and body -->
    <path d="M20 92C40 98 50 90 48 78" color="#d68f2c" brush="4.6 3.4"/>
    <path d="M47 81C38 76 44 66 52 62C52 68 58 74 53 80z" color="#b8431f" depth="1.5"/>
    <path d="M12 72C24 66 35 76 31 88Q39 89 38 95Q37 98 31 98H12z" color="#d68f2c" pair="true" depth="2">
      <line d="M33 98V94M28 98V94"/>
    </path>
    <path d="M-17 56H17Q22 76 16 95H-16Q-22 76-17 56z" color="#f5b444">
      <oval x="0" y="80" width="20" height="34" color="#fff1cf" edge="false"/>
    </path>
    <path d="M5 76L4 90Q0 100 8 101H16Q24 100 19 90Q22 78 19 64" color="#f5b444" depth="2" open="true" pair="true">
      <line d="M9.4 101V96.6M14.6 101V96.6"/>
    </path>
    <group x="1" y="37" turn="7" scale="1.1">
      <path d="M0-30C18-30 29-16 29 0C29 16 16 31 0 36C-16 31-29 16-29 0C-29-16-18-30 0-30z" color="#b8431f" coat="shag" tuft="10">
        <oval x="0" y="-1" width="47" height="50" color="#dc6a28" edge="false" coat="shag" tuft="8"/>
      </path>
      <oval x="16" y="-16" width="11" height="11" color="#f5b444" pair="true">
        <oval x="16" y="-16" width="5.4" height="5.4" color="#b8622a" edge="false"/>
      </oval>
      <path d="M0-19C13-19 19-10 20 0C21 12 13 28 0 28S-21 12-20 0C-19-10-13-19 0-19z" color="#f5b444" depth="2.5">
        <oval x="0" y="19" width="28" height="26" color="#fff1cf" edge="false"/>
        <oval x="15" y="6" width="7" height="4.6" color="#ff6f8e" edge="false" alpha="0.4" pair="true"/>
      </path>
      <path d="M-10-19Q0-29 11-19Q6-17 5-14L2-17-2-12Q-4-18-10-19z" color="#dc6a28"/>
      <eyes x="0" y="-4" size="11" apart="18" mood="keen" color="#2fa87a" gaze-x="-1" gaze-y="0.5"/>
      <path d="M-10 8H10C13 30-13 30-10 8z" color="#6b1631">
        <oval x="0" y="23" width="13" height="10" color="#ff7f96" edge="false"/>
        <path d="M-8.4 10L-6 17-3.6 11zM8.4 10L6 17 3.6 11z" color="#ffffff" edge="false"/>
      </path>
      <path d="M0 4C8 1 13 6 10 10Q5 14 0 10Q-5 14-10 10C-13 6-8 1 0 4z" color="#fff1cf"/>
      <path d="M-4.6 2.6Q0 1 4.6 2.6Q3 7 0 7.4Q-3 7-4.6 2.6z" color="#6b2a24"/>
      <line d="M0 7V10"/>
    </group>
    <part name="star" x="-52" y="86" size="11" color="#fff08a" turn="-15"/>
    <part name="sparkle" x="-58" y="74" size="8" color="#ffffff"/>
  </creature>
</figures>
