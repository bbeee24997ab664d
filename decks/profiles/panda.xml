<profile cdl="1" id="panda" color="green" scene="bamboo">
  <name>Panda</name>
  <name xml:lang="fr">Panda</name>
  <flavor>Slow to anger. Quick to lunch.</flavor>
  <flavor xml:lang="fr">Lent à se fâcher, prompt à déjeuner.</flavor>
  <portrait health="100" src="panda-fresh"><mood>fresh</mood><mood xml:lang="fr">en forme</mood></portrait>
  <portrait health="75" src="panda-ruffled"><mood>ruffled</mood><mood xml:lang="fr">ébouriffé</mood></portrait>
  <portrait health="50" src="panda-sore"><mood>sore</mood><mood xml:lang="fr">cabossé</mood></portrait>
  <portrait health="25" src="panda-dazed"><mood>dazed</mood><mood xml:lang="fr">sonné</mood></portrait>
  <portrait health="0" src="panda-out"><mood>out cold</mood><mood xml:lang="fr">K.-O.</mood></portrait>
</profile>
