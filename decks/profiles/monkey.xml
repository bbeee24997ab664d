<profile cdl="1" id="monkey" color="teal" scene="forest">
  <name>Monkey</name>
  <name xml:lang="fr">Singe</name>
  <flavor>Was that your banana?</flavor>
  <flavor xml:lang="fr">C’était votre banane ?</flavor>
  <portrait health="100" src="monkey-fresh"><mood>fresh</mood><mood xml:lang="fr">en forme</mood></portrait>
  <portrait health="75" src="monkey-ruffled"><mood>ruffled</mood><mood xml:lang="fr">ébouriffé</mood></portrait>
  <portrait health="50" src="monkey-sore"><mood>sore</mood><mood xml:lang="fr">cabossé</mood></portrait>
  <portrait health="25" src="monkey-dazed"><mood>dazed</mood><mood xml:lang="fr">sonné</mood></portrait>
  <portrait health="0" src="monkey-out"><mood>out cold</mood><mood xml:lang="fr">K.-O.</mood></portrait>
</profile>
