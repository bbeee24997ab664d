<?xml version="1.0" encoding="UTF-8"?>
<!-- The 52 playing cards. A card is drawn by layouts/number.xml unless it names another layout. -->
<deck cdl="1" id="standard" layout="layouts/number.xml" back="layouts/back.xml"
      xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../any-game.xsd">
  <name>Playing Cards</name>
  <name xml:lang="fr">Cartes à jouer</name>

  <!-- Hands are sorted in the order of this file, so black and red suits take turns. -->
  <card id="2c" color="#171c33">
    <name>Two of Clubs</name><name xml:lang="fr">Deux de trèfle</name>
    <field name="rank">2</field><field name="suit">Clubs</field>
  </card>
  <card id="3c" color="#171c33">
    <name>Three of Clubs</name><name xml:lang="fr">Trois de trèfle</name>
    <field name="rank">3</field><field name="suit">Clubs</field>
  </card>
  <card id="4c" color="#171c33">
    <name>Four of Clubs</name><name xml:lang="fr">Quatre de trèfle</name>
    <field name="rank">4</field><field name="suit">Clubs</field>
  </card>
  <card id="5c" color="#171c33">
    <name>Five of Clubs</name><name xml:lang="fr">Cinq de trèfle</name>
    <field name="rank">5</field><field name="suit">Clubs</field>
  </card>
  <card id="6c" color="#171c33">
    <name>Six of Clubs</name><name xml:lang="fr">Six de trèfle</name>
    <field name="rank">6</field><field name="suit">Clubs</field>
  </card>
  <card id="7c" color="#171c33">
    <name>Seven of Clubs</name><name xml:lang="fr">Sept de trèfle</name>
    <field name="rank">7</field><field name="suit">Clubs</field>
  </card>
  <card id="8c" color="#171c33">
    <name>Eight of Clubs</name><name xml:lang="fr">Huit de trèfle</name>
    <field name="rank">8</field><field name="suit">Clubs</field>
  </card>
  <card id="9c" color="#171c33">
    <name>Nine of Clubs</name><name xml:lang="fr">Neuf de trèfle</name>
    <field name="rank">9</field><field name="suit">Clubs</field>
  </card>
  <card id="10c" color="#171c33">
    <name>Ten of Clubs</name><name xml:lang="fr">Dix de trèfle</name>
    <field name="rank">10</field><field name="suit">Clubs</field>
  </card>
  <card id="jc" color="#171c33" layout="layouts/court.xml" art="art/jack-of-clubs.svg">
    <name>Jack of Clubs</name><name xml:lang="fr">Valet de trèfle</name>
    <field name="rank">Jack</field><field name="suit">Clubs</field>
    <note name="letter">J</note><note name="letter" xml:lang="fr">V</note>
  </card>
  <card id="qc" color="#171c33" layout="layouts/court.xml" art="art/queen-of-clubs.svg">
    <name>Queen of Clubs</name><name xml:lang="fr">Dame de trèfle</name>
    <field name="rank">Queen</field><field name="suit">Clubs</field>
    <note name="letter">Q</note><note name="letter" xml:lang="fr">D</note>
  </card>
  <card id="kc" color="#171c33" layout="layouts/court.xml" art="art/king-of-clubs.svg">
    <name>King of Clubs</name><name xml:lang="fr">Roi de trèfle</name>
    <field name="rank">King</field><field name="suit">Clubs</field>
    <note name="letter">K</note><note name="letter" xml:lang="fr">R</note>
  </card>
  <card id="ac" color="#171c33" layout="layouts/ace.xml">
    <name>Ace of Clubs</name><name xml:lang="fr">As de trèfle</name>
    <field name="rank">Ace</field><field name="suit">Clubs</field>
    <note name="letter">A</note><note name="letter" xml:lang="fr">A</note>
  </card>

  <!-- The layouts choose pips and pictures by rank and suit, so those two fields are not translated. -->
  <card id="2d" color="#cc1629">
    <name>Two of Diamonds</name><name xml:lang="fr">Deux de carreau</name>
    <field name="rank">2</field><field name="suit">Diamonds</field>
  </card>
  <card id="3d" color="#cc1629">
    <name>Three of Diamonds</name><name xml:lang="fr">Trois de carreau</name>
    <field name="rank">3</field><field name="suit">Diamonds</field>
  </card>
  <card id="4d" color="#cc1629">
    <name>Four of Diamonds</name><name xml:lang="fr">Quatre de carreau</name>
    <field name="rank">4</field><field name="suit">Diamonds</field>
  </card>
  <card id="5d" color="#cc1629">
    <name>Five of Diamonds</name><name xml:lang="fr">Cinq de carreau</name>
    <field name="rank">5</field><field name="suit">Diamonds</field>
  </card>
  <card id="6d" color="#cc1629">
    <name>Six of Diamonds</name><name xml:lang="fr">Six de carreau</name>
    <field name="rank">6</field><field name="suit">Diamonds</field>
  </card>
  <card id="7d" color="#cc1629">
    <name>Seven of Diamonds</name><name xml:lang="fr">Sept de carreau</name>
    <field name="rank">7</field><field name="suit">Diamonds</field>
  </card>
  <card id="8d" color="#cc1629">
    <name>Eight of Diamonds</name><name xml:lang="fr">Huit de carreau</name>
    <field name="rank">8</field><field name="suit">Diamonds</field>
  </card>
  <card id="9d" color="#cc1629">
    <name>Nine of Diamonds</name><name xml:lang="fr">Neuf de carreau</name>
    <field name="rank">9</field><field name="suit">Diamonds</field>
  </card>
  <card id="10d" color="#cc1629">
    <name>Ten of Diamonds</name><name xml:lang="fr">Dix de carreau</name>
    <field name="rank">10</field><field name="suit">Diamonds</field>
  </card>
  <card id="jd" color="#cc1629" layout="layouts/court.xml" art="art/jack-of-diamonds.svg">
    <name>Jack of Diamonds</name><name xml:lang="fr">Valet de carreau</name>
    <field name="rank">Jack</field><field name="suit">Diamonds</field>
    <note name="letter">J</note><note name="letter" xml:lang="fr">V</note>
  </card>
  <card id="qd" color="#cc1629" layout="layouts/court.xml" art="art/queen-of-diamonds.svg">
    <name>Queen of Diamonds</name><name xml:lang="fr">Dame de carreau</name>
    <field name="rank">Queen</field><field name="suit">Diamonds</field>
    <note name="letter">Q</note><note name="letter" xml:lang="fr">D</note>
  </card>
  <card id="kd" color="#cc1629" layout="layouts/court.xml" art="art/king-of-diamonds.svg">
    <name>King of Diamonds</name><name xml:lang="fr">Roi de carreau</name>
    <field name="rank">King</field><field name="suit">Diamonds</field>
    <note name="letter">K</note><note name="letter" xml:lang="fr">R</note>
  </card>
  <card id="ad" color="#cc1629" layout="layouts/ace.xml">
    <name>Ace of Diamonds</name><name xml:lang="fr">As de carreau</name>
    <field name="rank">Ace</field><field name="suit">Diamonds</field>
    <note name="letter">A</note><note name="letter" xml:lang="fr">A</note>
  </card>

  <!-- A card's color is that of its index. Each pip has its own, in its file in art/. -->
  <card id="2s" color="#171c33">
    <name>Two of Spades</name><name xml:lang="fr">Deux de pique</name>
    <field name="rank">2</field><field name="suit">Spades</field>
  </card>
  <card id="3s" color="#171c33">
    <name>Three of Spades</name><name xml:lang="fr">Trois de pique</name>
    <field name="rank">3</field><field name="suit">Spades</field>
  </card>
  <card id="4s" color="#171c33">
    <name>Four of Spades</name><name xml:lang="fr">Quatre de pique</name>
    <field name="rank">4</field><field name="suit">Spades</field>
  </card>
  <card id="5s" color="#171c33">
    <name>Five of Spades</name><name xml:lang="fr">Cinq de pique</name>
    <field name="rank">5</field><field name="suit">Spades</field>
  </card>
  <card id="6s" color="#171c33">
    <name>Six of Spades</name><name xml:lang="fr">Six de pique</name>
    <field name="rank">6</field><field name="suit">Spades</field>
  </card>
  <card id="7s" color="#171c33">
    <name>Seven of Spades</name><name xml:lang="fr">Sept de pique</name>
    <field name="rank">7</field><field name="suit">Spades</field>
  </card>
  <card id="8s" color="#171c33">
    <name>Eight of Spades</name><name xml:lang="fr">Huit de pique</name>
    <field name="rank">8</field><field name="suit">Spades</field>
  </card>
  <card id="9s" color="#171c33">
    <name>Nine of Spades</name><name xml:lang="fr">Neuf de pique</name>
    <field name="rank">9</field><field name="suit">Spades</field>
  </card>
  <card id="10s" color="#171c33">
    <name>Ten of Spades</name><name xml:lang="fr">Dix de pique</name>
    <field name="rank">10</field><field name="suit">Spades</field>
  </card>
  <card id="js" color="#171c33" layout="layouts/court.xml" art="art/jack-of-spades.svg">
    <name>Jack of Spades</name><name xml:lang="fr">Valet de pique</name>
    <field name="rank">Jack</field><field name="suit">Spades</field>
    <note name="letter">J</note><note name="letter" xml:lang="fr">V</note>
  </card>
  <card id="qs" color="#171c33" layout="layouts/court.xml" art="art/queen-of-spades.svg">
    <name>Queen of Spades</name><name xml:lang="fr">Dame de pique</name>
    <field name="rank">Queen</field><field name="suit">Spades</field>
    <note name="letter">Q</note><note name="letter" xml:lang="fr">D</note>
  </card>
  <card id="ks" color="#171c33" layout="layouts/court.xml" art="art/king-of-spades.svg">
    <name>King of Spades</name><name xml:lang="fr">Roi de pique</name>
    <field name="rank">King</field><field name="suit">Spades</field>
    <note name="letter">K</note><note name="letter" xml:lang="fr">R</note>
  </card>
  <card id="as" color="#171c33" layout="layouts/ace.xml">
    <name>Ace of Spades</name><name xml:lang="fr">As de pique</name>
    <field name="rank">Ace</field><field name="suit">Spades</field>
    <note name="letter">A</note><note name="letter" xml:lang="fr">A</note>
  </card>

  <!-- The note called letter stands for the rank in the corners. -->
  <card id="2h" color="#cc1629">
    <name>Two of Hearts</name><name xml:lang="fr">Deux de cœur</name>
    <field name="rank">2</field><field name="suit">Hearts</field>
  </card>
  <card id="3h" color="#cc1629">
    <name>Three of Hearts</name><name xml:lang="fr">Trois de cœur</name>
    <field name="rank">3</field><field name="suit">Hearts</field>
  </card>
  <card id="4h" color="#cc1629">
    <name>Four of Hearts</name><name xml:lang="fr">Quatre de cœur</name>
    <field name="rank">4</field><field name="suit">Hearts</field>
  </card>
  <card id="5h" color="#cc1629">
    <name>Five of Hearts</name><name xml:lang="fr">Cinq de cœur</name>
    <field name="rank">5</field><field name="suit">Hearts</field>
  </card>
  <card id="6h" color="#cc1629">
    <name>Six of Hearts</name><name xml:lang="fr">Six de cœur</name>
    <field name="rank">6</field><field name="suit">Hearts</field>
  </card>
  <card id="7h" color="#cc1629">
    <name>Seven of Hearts</name><name xml:lang="fr">Sept de cœur</name>
    <field name="rank">7</field><field name="suit">Hearts</field>
  </card>
  <card id="8h" color="#cc1629">
    <name>Eight of Hearts</name><name xml:lang="fr">Huit de cœur</name>
    <field name="rank">8</field><field name="suit">Hearts</field>
  </card>
  <card id="9h" color="#cc1629">
    <name>Nine of Hearts</name><name xml:lang="fr">Neuf de cœur</name>
    <field name="rank">9</field><field name="suit">Hearts</field>
  </card>
  <card id="10h" color="#cc1629">
    <name>Ten of Hearts</name><name xml:lang="fr">Dix de cœur</name>
    <field name="rank">10</field><field name="suit">Hearts</field>
  </card>
  <card id="jh" color="#cc1629" layout="layouts/court.xml" art="art/jack-of-hearts.svg">
    <name>Jack of Hearts</name><name xml:lang="fr">Valet de cœur</name>
    <field name="rank">Jack</field><field name="suit">Hearts</field>
    <note name="letter">J</note><note name="letter" xml:lang="fr">V</note>
  </card>
  <card id="qh" color="#cc1629" layout="layouts/court.xml" art="art/queen-of-hearts.svg">
    <name>Queen of Hearts</name><name xml:lang="fr">Dame de cœur</name>
    <field name="rank">Queen</field><field name="suit">Hearts</field>
    <note name="letter">Q</note><note name="letter" xml:lang="fr">D</note>
  </card>
  <card id="kh" color="#cc1629" layout="layouts/court.xml" art="art/king-of-hearts.svg">
    <name>King of Hearts</name><name xml:lang="fr">Roi de cœur</name>
    <field name="rank">King</field><field name="suit">Hearts</field>
    <note name="letter">K</note><note name="letter" xml:lang="fr">R</note>
  </card>
  <card id="ah" color="#cc1629" layout="layouts/ace.xml">
    <name>Ace of Hearts</name><name xml:lang="fr">As de cœur</name>
    <field name="rank">Ace</field><field name="suit">Hearts</field>
    <note name="letter">A</note><note name="letter" xml:lang="fr">A</note>
  </card>

  <!-- There are no jokers unless the house rule jokers gives their number. -->
  <card id="joker" joker="true" color="#5b2a86" layout="layouts/joker.xml">
    <name>Joker</name><name xml:lang="fr">Joker</name>
  </card>
</deck>
