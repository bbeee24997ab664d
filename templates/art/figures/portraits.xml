<!-- Four fighters, each at five steps from fresh to out cold. The shoulders run off the frame. -->
<figures shade="0.14">
  <creature id="panda-fresh" frame="2 -2 98 96">
    <part name="bust" color="#e23b3b" x="50" y="161" size="180" trim="#ffd23f"/>
    <head kind="panda" x="50" y="46" size="68" eyes="open" mouth="beam" skin="#ffffff" band="#e23b3b"/>
    <path d="M88 86L84 170" brush="17 22" color="#e23b3b"/>
    <part name="fist" color="#625c7c" x="88" y="76" size="23" turn="6"/>
  </creature>
  <creature id="panda-ruffled" frame="2 -2 98 96">
    <part name="bust" color="#e23b3b" x="50" y="161" size="180" trim="#ffd23f"/>
    <head kind="panda" x="50" y="47" size="68" turn="-6" eyes="fierce" mouth="grit" skin="#ffffff" band="#e23b3b" wears="sweat"/>
  </creature>
  <creature id="panda-sore" frame="2 -2 98 96">
    <part name="bust" color="#e23b3b" x="50" y="161" size="180" trim="#ffd23f"/>
    <head kind="panda" x="50" y="48" size="68" turn="7" eyes="sore" mouth="frown" skin="#ffffff" band="#e23b3b" wears="plaster"/>
  </creature>
  <creature id="panda-dazed" frame="2 -2 98 96">
    <part name="bust" color="#e23b3b" x="50" y="161" size="180" trim="#ffd23f"/>
    <head kind="panda" x="48" y="49" size="68" turn="-13" eyes="spiral" mouth="wobble" skin="#ffffff" wears="bump stars"/>
  </creature>
  <creature id="panda-out" frame="2 -2 98 96">
    <part name="bust" color="#e23b3b" x="50" y="161" size="180" trim="#ffd23f"/>
    <head kind="panda" x="54" y="53" size="68" turn="22" eyes="out" mouth="tongue" skin="#ffffff" wears="bandage"/>
  </creature>
  <creature id="tiger-fresh" frame="2 -2 98 96">
    <part name="bust" color="#27407f" x="50" y="161" size="180" trim="#fff8ea"/>
    <head kind="tiger" x="50" y="46" size="68" eyes="open" mouth="beam" skin="#f7931e" band="#2f7fe0"/>
    <path d="M88 86L84 170" brush="17 22" color="#27407f"/>
    <part name="fist" color="#f7931e" x="88" y="76" size="23" turn="6"/>
  </creature>
  <creature id="tiger-ruffled" frame="2 -2 98 96">
    <part name="bust" color="#27407f" x="50" y="161" size="180" trim="#fff8ea"/>
    <head kind="tiger" x="50" y="47" size="68" turn="-6" eyes="fierce" mouth="grit" skin="#f7931e" band="#2f7fe0" wears="sweat"/>
  </creature>
  <creature id="tiger-sore" frame="2 -2 98 96">
    <part name="bust" color="#27407f" x="50" y="161" size="180" trim="#fff8ea"/>
    <head kind="tiger" x="50" y="48" size="68" turn="7" eyes="sore" mouth="frown" skin="#f7931e" band="#2f7fe0" wears="plaster"/>
  </creature>
  <creature id="tiger-dazed" frame="2 -2 98 96">
    <part name="bust" color="#27407f" x="50" y="161" size="180" trim="#fff8ea"/>
    <head kind="tiger" x="48" y="49" size="68" turn="-13" eyes="spiral" mouth="wobble" skin="#f7931e" wears="bump stars"/>
  </creature>
  <creature id="tiger-out" frame="2 -2 98 96">
    <part name="bust" color="#27407f" x="50" y="161" size="180" trim="#fff8ea"/>
    <head kind="tiger" x="54" y="53" size="68" turn="22" eyes="out" mouth="tongue" skin="#f7931e" wears="bandage"/>
  </creature>
  <creature id="monkey-fresh" frame="2 -2 98 96">
    <part name="bust" color="#ffd23f" x="50" y="161" size="180" trim="#e23b3b"/>
    <head kind="monkey" x="50" y="46" size="68" eyes="open" mouth="beam" skin="#a8683a" band="#4cb648"/>
    <path d="M88 86L84 170" brush="17 22" color="#ffd23f"/>
    <part name="fist" color="#ffd9b0" x="88" y="76" size="23" turn="6"/>
  </creature>
  <creature id="monkey-ruffled" frame="2 -2 98 96">
    <part name="bust" color="#ffd23f" x="50" y="161" size="180" trim="#e23b3b"/>
    <head kind="monkey" x="50" y="47" size="68" turn="-6" eyes="fierce" mouth="grit" skin="#a8683a" band="#4cb648" wears="sweat"/>
  </creature>
  <creature id="monkey-sore" frame="2 -2 98 96">
    <part name="bust" color="#ffd23f" x="50" y="161" size="180" trim="#e23b3b"/>
    <head kind="monkey" x="50" y="48" size="68" turn="7" eyes="sore" mouth="frown" skin="#a8683a" band="#4cb648" wears="plaster"/>
  </creature>
  <creature id="monkey-dazed" frame="2 -2 98 96">
    <part name="bust" color="#ffd23f" x="50" y="161" size="180" trim="#e23b3b"/>
    <head kind="monkey" x="48" y="49" size="68" turn="-13" eyes="spiral" mouth="wobble" skin="#a8683a" wears="bump stars"/>
  </creature>
  <creature id="monkey-out" frame="2 -2 98 96">
    <part name="bust" color="#ffd23f" x="50" y="161" size="180" trim="#e23b3b"/>
    <head kind="monkey" x="54" y="53" size="68" turn="22" eyes="out" mouth="tongue" skin="#a8683a" wears="bandage"/>
  </creature>
  <creature id="rabbit-fresh" frame="2 -14 98 96">
    <part name="bust" color="#1fb5ad" x="50" y="161" size="180" trim="#fff8ea"/>
    <head kind="rabbit" x="50" y="46" size="68" eyes="open" mouth="beam" skin="#e6dcef" band="#8d4fc9"/>
    <path d="M88 86L84 170" brush="17 22" color="#1fb5ad"/>
    <part name="fist" color="#ffffff" x="88" y="76" size="23" turn="6"/>
  </creature>
  <creature id="rabbit-ruffled" frame="2 -14 98 96">
    <part name="bust" color="#1fb5ad" x="50" y="161" size="180" trim="#fff8ea"/>
    <head kind="rabbit" x="50" y="47" size="68" turn="-6" eyes="fierce" mouth="grit" skin="#e6dcef" band="#8d4fc9" wears="sweat"/>
  </creature>
  <creature id="rabbit-sore" frame="2 -14 98 96">
    <part name="bust" color="#1fb5ad" x="50" y="161" size="180" trim="#fff8ea"/>
    <head kind="rabbit" x="50" y="48" size="68" turn="7" eyes="sore" mouth="frown" skin="#e6dcef" band="#8d4fc9" wears="plaster"/>
  </creature>
  <creature id="rabbit-dazed" frame="2 -14 98 96">
    <part name="bust" color="#1fb5ad" x="50" y="161" size="180" trim="#fff8ea"/>
    <head kind="rabbit" x="48" y="49" size="68" turn="-13" eyes="spiral" mouth="wobble" skin="#e6dcef" wears="bump stars"/>
  </creature>
  <creature id="rabbit-out" frame="2 -14 98 96">
    <part name="bust" color="#1fb5ad" x="50" y="161" size="180" trim="#fff8ea"/>
    <head kind="rabbit" x="54" y="53" size="68" turn="22" eyes="out" mouth="tongue" skin="#e6dcef" wears="bandage"/>
  </creature>
</figures>
