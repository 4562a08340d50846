@import org.tilejudge.message.Language
@param Language lang
@param TreeDrawing tree
!{var cards = tree.cards();}
<ul class="key note">
  <li><b>#</b> ${lang.text("lab.tree.order")}</li>
  <li><b>d</b> ${lang.text("lab.tree.depth")}</li>
  @if(tree.showsF())
    <li><b>f</b> ${lang.text("lab.tree.f")}</li>
  @endif
  @if(cards.stream().anyMatch(card -> card.node().onPath()))
    <li><span class="swatch path"></span> ${lang.text("lab.tree.on-solution")}</li>
  @endif
  @if(cards.stream().anyMatch(card -> card.node().pruned()))
    <li><span class="swatch pruned"></span> ${lang.text("lab.column.pruned")}</li>
  @endif
</ul>
