<profile cdl="1" id="tiger" color="blue" scene="temple">
  <name>Tiger</name>
  <flavor>Every stripe was earned.</flavor>
  <portrait health="100" src="tiger-fresh"><mood>fresh</mood></portrait>
  <portrait health="75" src="tiger-ruffled"><mood>ruffled</mood></portrait>
  <portrait health="50" src="tiger-sore"><mood>sore</mood></portrait>
  <portrait health="25" src="tiger-dazed"><mood>dazed</mood></portrait>
  <portrait health="0" src="tiger-out"><mood>out cold</mood></portrait>
</profile>
