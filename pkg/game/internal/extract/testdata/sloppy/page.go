package sloppy

import _ "embed" // for the page

// Page is a template of the website.
//
//go:embed page.html
var Page string
