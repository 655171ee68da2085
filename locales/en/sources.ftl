## Sources

sources = Sources
sources-empty = Keep other people’s words here: a PDF, a Word file or pasted text. Select a passage to make a card that names its source. Their words never count as yours.
source-add = Add source
source-paste = Paste text
source-name = Source name
source-name-example = Such as the author and year
source-text = Source text
source-unnamed = Pasted source
source-added = Source added. Select words in it to make a card.
source-opening = Reading { $file }…
source-progress = Reading { $file }: page { $page } of { $total }
sources-search = Search sources
sources-no-hits = No source has those words.
sources-more-hits = There are more. Add a word to narrow the search.
sources-back = ‹ All
source-pages = { $count ->
        [one] 1 page
       *[other] { $count } pages
    }
source-page = Page { $page }
source-part = Part { $number }
source-go-to = Go to page
source-previous = Previous page
source-next = Next page
source-select = Select words on the page first.
source-select-more = Select at least { $count } words to ask about.
source-add-card = Quote on a card
source-remove = Remove
source-removed = “{ $name }” was removed.
source-cut-down = “{ $name }” was removed, except for the passages that you use.
source-excerpt = Passages only
source-excerpt-hint = Only the passages that this project uses are here. Add the source again under this name to read all of it.
source-absent = From { $source }, which is not in this project: “{ $sentence }”
label-after = After { $source }
refusal-from-source = “{ $piece }” is copied from one of your sources, so it cannot be offered as your words.
refusal-mirror-from-source = It rested on words from one of your sources.
edit-sources-full = A project’s sources hold at most { $megabytes } MB of text. Remove one first.
unopened-not-a-source = A source is read from a PDF, Word, Markdown or text file.
unopened-scanned = Its pages have no text that can be read, as in a scan. Run text recognition on it, or paste the passages.
unopened-damaged-pdf = It is not a whole PDF. Download it again.
unopened-too-many-pages = It has more than { $limit } pages.
