@import org.tilejudge.message.Language
@param Language lang
@param PairPage page
@param String firstHeading
@param String secondHeading
<div class="sides">
  @template.listings(firstHeading, "a", page.first(), "b", page.second())
  @template.listings(secondHeading, "b", page.second(), "a", page.first())
</div>
