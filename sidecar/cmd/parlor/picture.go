package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
)

func savePNG(picture image.Image, path string) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
		return fmt.Errorf("cannot save the picture: %w; choose another place with -o", err)
	}
	return nil
}
