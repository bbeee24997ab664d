<profile cdl="1" id="panda" color="green" scene="bamboo">
  <name>Panda</name>
  <flavor>Slow to anger. Quick to lunch.</flavor>
  <portrait health="100" src="panda-fresh"><mood>fresh</mood></portrait>
  <portrait health="75" src="panda-ruffled"><mood>ruffled</mood></portrait>
  <portrait health="50" src="panda-sore"><mood>sore</mood></portrait>
  <portrait health="25" src="panda-dazed"><mood>dazed</mood></portrait>
  <portrait health="0" src="panda-out"><mood>out cold</mood></portrait>
</profile>
