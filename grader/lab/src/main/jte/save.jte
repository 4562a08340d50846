@import org.tilejudge.message.Language
@param Language lang
@param String file
@param String title
<button type="button" data-file="${file}"
        aria-label="${lang.text("lab.comparison.save")}: ${title}">${lang.text("lab.comparison.save")}</button>
<button type="button" data-file="${file.replace(".svg", ".png")}"
        aria-label="${lang.text("lab.comparison.save-png")}: ${title}">${lang.text("lab.comparison.save-png")}</button>
