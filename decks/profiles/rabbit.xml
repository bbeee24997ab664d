<profile cdl="1" id="rabbit" color="pink" scene="blossom">
  <name>Rabbit</name>
  <flavor>I heard that coming.</flavor>
  <portrait health="100" src="rabbit-fresh"><mood>fresh</mood></portrait>
  <portrait health="75" src="rabbit-ruffled"><mood>ruffled</mood></portrait>
  <portrait health="50" src="rabbit-sore"><mood>sore</mood></portrait>
  <portrait health="25" src="rabbit-dazed"><mood>dazed</mood></portrait>
  <portrait health="0" src="rabbit-out"><mood>out cold</mood></portrait>
</profile>
