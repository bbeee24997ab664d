<profile cdl="1" id="rabbit" color="pink" scene="blossom">
  <name>Rabbit</name>
  <name xml:lang="fr">Lapin</name>
  <flavor>I heard that coming.</flavor>
  <flavor xml:lang="fr">Je vous ai entendu venir.</flavor>
  <portrait health="100" src="rabbit-fresh"><mood>fresh</mood><mood xml:lang="fr">en forme</mood></portrait>
  <portrait health="75" src="rabbit-ruffled"><mood>ruffled</mood><mood xml:lang="fr">ébouriffé</mood></portrait>
  <portrait health="50" src="rabbit-sore"><mood>sore</mood><mood xml:lang="fr">cabossé</mood></portrait>
  <portrait health="25" src="rabbit-dazed"><mood>dazed</mood><mood xml:lang="fr">sonné</mood></portrait>
  <portrait health="0" src="rabbit-out"><mood>out cold</mood><mood xml:lang="fr">K.-O.</mood></portrait>
</profile>
