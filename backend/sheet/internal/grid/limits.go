package grid

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Limits on any file. They and those on a workbook keep the server under 500 MB.
const (
	MaxFileBytes = 200 << 20
	MaxRows      = 20_000
	// MaxTextBytes bounds a CSV file, and the text that a workbook's cells show.
	MaxTextBytes = 16 << 20
	// HeadingRows is how far down a worksheet its headings may stand, not counting empty rows.
	HeadingRows = 30

	maxCSVCells = 2_000_000
)

// Limits on a workbook. Its pictures stay on disk, but excelize holds its XML, and some 200 bytes for each element.
const (
	maxXMLBytes = 24 << 20
	maxElements = 400_000

	maxUnzippedBytes  = 300 << 20
	maxParts          = 30_000
	maxDirectoryBytes = 8 << 20
	maxTokenBytes     = 1 << 20
	maxStringBytes    = 128 << 10 // Excel's 32,767 characters, at four bytes each.
	maxFormatBytes    = 1 << 10   // Excel's 255 characters.
	maxDepth          = 100
	maxMerges         = 10_000
	maxValuesInRow    = 500
)

// TooLarge is the refusal of a file of more than [MaxFileBytes].
func TooLarge() error {
	return action.Errorf(action.CodeTooLarge, "表格超过 %d MB。请压缩里面的图片，或拆成几个文件分别导入。", MaxFileBytes>>20)
}

// TooManyRows is the refusal of a file of more than [MaxRows].
func TooManyRows() error {
	return action.Errorf(action.CodeTooLarge, "表格超过 %d 行。请拆成几个文件分别导入。", MaxRows)
}

// TooMuchText is the refusal of more than [MaxTextBytes].
func TooMuchText() error {
	return action.Errorf(action.CodeTooLarge, "表格里的文字超过 %d MB。请拆成几个文件分别导入。", MaxTextBytes>>20)
}

func tooLargeUnpacked() error {
	return action.Errorf(action.CodeTooLarge,
		"表格展开后太大，没有读取：只设了格式的空行、空列也算在内。请把有内容的行和列复制到一个新表格，或拆成几个文件再导入。")
}
