<profile cdl="1" id="tiger" color="blue" scene="temple">
  <name>Tiger</name>
  <name xml:lang="fr">Tigre</name>
  <flavor>Every stripe was earned.</flavor>
  <flavor xml:lang="fr">Chaque rayure se mérite.</flavor>
  <portrait health="100" src="tiger-fresh"><mood>fresh</mood><mood xml:lang="fr">en forme</mood></portrait>
  <portrait health="75" src="tiger-ruffled"><mood>ruffled</mood><mood xml:lang="fr">ébouriffé</mood></portrait>
  <portrait health="50" src="tiger-sore"><mood>sore</mood><mood xml:lang="fr">cabossé</mood></portrait>
  <portrait health="25" src="tiger-dazed"><mood>dazed</mood><mood xml:lang="fr">sonné</mood></portrait>
  <portrait health="0" src="tiger-out"><mood>out cold</mood><mood xml:lang="fr">K.-O.</mood></portrait>
</profile>
